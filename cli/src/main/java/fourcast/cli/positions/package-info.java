/** Files of test positions with their exact values. */
@NullMarked
package fourcast.cli.positions;

import org.jspecify.annotations.NullMarked;
