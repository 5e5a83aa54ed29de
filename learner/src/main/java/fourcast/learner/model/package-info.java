/** The network that corrects the weights: its shape, its file, and running it in plain Java. */
@NullMarked
package fourcast.learner.model;

import org.jspecify.annotations.NullMarked;
