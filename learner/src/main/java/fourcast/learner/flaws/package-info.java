/** Programs with human faults: the low levels, and the opponents that teach adaptation. */
@NullMarked
package fourcast.learner.flaws;

import org.jspecify.annotations.NullMarked;
