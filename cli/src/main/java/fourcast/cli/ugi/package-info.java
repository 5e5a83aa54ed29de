/** Fourcast as an engine that another program drives, by the Universal Game Interface. */
@NullMarked
package fourcast.cli.ugi;

import org.jspecify.annotations.NullMarked;
