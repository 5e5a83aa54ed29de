/** Exact scores from wherever they are to be had: solved openings, earlier solves, the solver. */
@NullMarked
package fourcast.book.scores;

import org.jspecify.annotations.NullMarked;
