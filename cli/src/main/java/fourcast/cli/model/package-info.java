/** The commands that show and manage models. */
@NullMarked
package fourcast.cli.model;

import org.jspecify.annotations.NullMarked;
