/** The standard streams: safe text, JSON, progress and the drawn board. */
@NullMarked
package fourcast.cli.terminal;

import org.jspecify.annotations.NullMarked;
