/** The evaluation: named terms, their hand-tuned weights, and corrections to those. */
@NullMarked
package fourcast.engine.eval;

import org.jspecify.annotations.NullMarked;
