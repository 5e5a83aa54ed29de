/** The program's entry, and the list of its commands. */
@NullMarked
package fourcast.cli;

import org.jspecify.annotations.NullMarked;
