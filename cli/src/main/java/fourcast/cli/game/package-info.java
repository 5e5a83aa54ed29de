/** A game between people and programs, whatever shows it. */
@NullMarked
package fourcast.cli.game;

import org.jspecify.annotations.NullMarked;
