/** Which move to play, from proofs first, then statistics, then the search's judgement. */
@NullMarked
package fourcast.book.advice;

import org.jspecify.annotations.NullMarked;
