/** {@code bench solve}: runs solvers, ours and others, checks their answers and times them. */
@NullMarked
package fourcast.cli.bench.solver;

import org.jspecify.annotations.NullMarked;
