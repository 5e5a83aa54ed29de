/** Work on several cores whose result does not depend on their number. */
@NullMarked
package fourcast.engine.parallel;

import org.jspecify.annotations.NullMarked;
