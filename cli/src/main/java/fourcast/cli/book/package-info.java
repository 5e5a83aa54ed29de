/** Commands on the opening book. */
@NullMarked
package fourcast.cli.book;

import org.jspecify.annotations.NullMarked;
