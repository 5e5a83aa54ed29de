/** Alpha-beta search for two players, on any board. */
@NullMarked
package fourcast.engine.search;

import org.jspecify.annotations.NullMarked;
