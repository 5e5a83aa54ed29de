/** What is learned about a person: their habits, and the reply that they are likely to make. */
@NullMarked
package fourcast.learner.opponent;

import org.jspecify.annotations.NullMarked;
