/** How strong a model is: on the way through a run, and against the model in use. */
@NullMarked
package fourcast.learner.strength;

import org.jspecify.annotations.NullMarked;
