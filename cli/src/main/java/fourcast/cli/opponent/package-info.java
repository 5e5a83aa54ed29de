/** The commands that show and forget what was learned about a person. */
@NullMarked
package fourcast.cli.opponent;

import org.jspecify.annotations.NullMarked;
