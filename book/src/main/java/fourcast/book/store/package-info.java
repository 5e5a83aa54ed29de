/** Append-only logs, and the MapDB segments that index them. Shared inside the book module only. */
@NullMarked
package fourcast.book.store;

import org.jspecify.annotations.NullMarked;
