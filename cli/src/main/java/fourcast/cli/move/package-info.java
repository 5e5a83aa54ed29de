/** The command {@code move}. */
@NullMarked
package fourcast.cli.move;

import org.jspecify.annotations.NullMarked;
