/** The commands review and puzzle, and the coach's findings as sentences and as JSON. */
@NullMarked
package fourcast.cli.coach;

import org.jspecify.annotations.NullMarked;
