package fourcast.cli.bench.solver;

import fourcast.cli.positions.Truth;
import java.util.List;
import java.util.OptionalLong;

/**
 * What one solver made of a set of positions.
 *
 * @param answers one per position
 * @param nodes empty if the solver does not say
 */
record SolverRun(String solver, List<Truth> answers, double seconds, OptionalLong nodes) {}
