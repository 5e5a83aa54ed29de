/** The solve command. */
@NullMarked
package fourcast.cli.solve;

import org.jspecify.annotations.NullMarked;
