/** Other engines as players, driven by the Universal Game Interface. */
@NullMarked
package fourcast.cli.ugi.client;

import org.jspecify.annotations.NullMarked;
