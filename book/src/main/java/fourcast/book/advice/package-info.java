/** Which move to play, from proofs first, then statistics, similar games and the search. */
@NullMarked
package fourcast.book.advice;

import org.jspecify.annotations.NullMarked;
