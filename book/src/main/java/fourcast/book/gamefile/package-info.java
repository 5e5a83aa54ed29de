/** The plain game file: a game a line, or a table under a header. */
@NullMarked
package fourcast.book.gamefile;

import org.jspecify.annotations.NullMarked;
