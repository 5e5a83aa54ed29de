/** The board that is redrawn in place and worked by keys, on JLine. */
@NullMarked
package fourcast.cli.screen;

import org.jspecify.annotations.NullMarked;
