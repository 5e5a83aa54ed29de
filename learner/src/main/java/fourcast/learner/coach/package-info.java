/** Reviews of games, the reasons for mistakes, and puzzles made of them. It knows no terminal. */
@NullMarked
package fourcast.learner.coach;

import org.jspecify.annotations.NullMarked;
