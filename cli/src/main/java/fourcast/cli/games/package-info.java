/** The commands of the game library. */
@NullMarked
package fourcast.cli.games;

import org.jspecify.annotations.NullMarked;
