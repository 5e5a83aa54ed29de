/** Programs that choose a move. */
@NullMarked
package fourcast.engine.player;

import org.jspecify.annotations.NullMarked;
