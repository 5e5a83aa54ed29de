/** The routes under /api, which the pages call. */
@NullMarked
package fourcast.cli.web.api;

import org.jspecify.annotations.NullMarked;
