/** Commands that play: a game, a move or a match. */
@NullMarked
package fourcast.cli.play;

import org.jspecify.annotations.NullMarked;
