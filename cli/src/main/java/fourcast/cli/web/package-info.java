/** The web board's server. Its pages are this package's resources. */
@NullMarked
package fourcast.cli.web;

import org.jspecify.annotations.NullMarked;
