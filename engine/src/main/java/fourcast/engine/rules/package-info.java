/** The referee. Columns, rows and seats count from 0 in code, and from 1 in text. */
@NullMarked
package fourcast.engine.rules;

import org.jspecify.annotations.NullMarked;
