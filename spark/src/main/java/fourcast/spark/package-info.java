/** The commands {@code train} and {@code book build}, with Spark's executors doing the work. */
@NullMarked
package fourcast.spark;

import org.jspecify.annotations.NullMarked;
