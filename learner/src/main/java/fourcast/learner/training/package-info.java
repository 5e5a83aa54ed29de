/** Training runs. The only package that touches Deeplearning4j and ND4J. */
@NullMarked
package fourcast.learner.training;

import org.jspecify.annotations.NullMarked;
