/** Small files that are written and checked whole. */
@NullMarked
package fourcast.book.files;

import org.jspecify.annotations.NullMarked;
