/** The train command. No class here names a Deeplearning4j type, so help loads none. */
@NullMarked
package fourcast.cli.train;

import org.jspecify.annotations.NullMarked;
