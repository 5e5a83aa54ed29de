/** The {@code play} command. */
@NullMarked
package fourcast.cli.play;

import org.jspecify.annotations.NullMarked;
