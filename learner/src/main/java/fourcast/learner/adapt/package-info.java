/** The full opponent: levels, and what it does with all that it knows of a person. */
@NullMarked
package fourcast.learner.adapt;

import org.jspecify.annotations.NullMarked;
