/** The {@code match} command. */
@NullMarked
package fourcast.cli.match;

import org.jspecify.annotations.NullMarked;
