/** The stored games that passed through positions like a given one, and what they played there. */
@NullMarked
package fourcast.book.analogy;

import org.jspecify.annotations.NullMarked;
