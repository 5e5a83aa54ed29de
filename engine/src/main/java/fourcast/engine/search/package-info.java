/** Alpha-beta search under any rules. */
@NullMarked
package fourcast.engine.search;

import org.jspecify.annotations.NullMarked;
