/** Exact scores of every opening up to some ply: their file, and the run that solves them. */
@NullMarked
package fourcast.book.openings;

import org.jspecify.annotations.NullMarked;
