/** Positions as people and files write them. */
@NullMarked
package fourcast.engine.notation;

import org.jspecify.annotations.NullMarked;
