/** Games of the network against itself, and the targets that they give. */
@NullMarked
package fourcast.learner.selfplay;

import org.jspecify.annotations.NullMarked;
