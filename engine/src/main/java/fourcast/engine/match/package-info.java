/** Games between programs, and what their results prove. */
@NullMarked
package fourcast.engine.match;

import org.jspecify.annotations.NullMarked;
