/** The game library: every game, and what the games say about each position. */
@NullMarked
package fourcast.book;

import org.jspecify.annotations.NullMarked;
