/** Text files as people save them: packed or not, in any usual encoding, within limits. */
@NullMarked
package fourcast.book.text;

import org.jspecify.annotations.NullMarked;
