/** Commands that measure speed and strength. */
@NullMarked
package fourcast.cli.bench;

import org.jspecify.annotations.NullMarked;
