/** The small network that turns an opponent's profile into weights. */
@NullMarked
package fourcast.learner.habits;

import org.jspecify.annotations.NullMarked;
