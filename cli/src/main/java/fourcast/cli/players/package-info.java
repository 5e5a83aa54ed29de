/** Players as the command line names them. */
@NullMarked
package fourcast.cli.players;

import org.jspecify.annotations.NullMarked;
