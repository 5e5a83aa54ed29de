/** Reads requests and writes answers, at once or as long work goes on. */
@NullMarked
package fourcast.cli.web.http;

import org.jspecify.annotations.NullMarked;
