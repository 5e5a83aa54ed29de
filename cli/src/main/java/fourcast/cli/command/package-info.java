/** What commands share: their base class, common options and position input. */
@NullMarked
package fourcast.cli.command;

import org.jspecify.annotations.NullMarked;
