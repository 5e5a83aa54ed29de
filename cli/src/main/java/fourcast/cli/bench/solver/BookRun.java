package fourcast.cli.bench.solver;

import fourcast.cli.positions.TestPosition;
import fourcast.cli.positions.Truth;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.CountedProgress;
import fourcast.engine.rules.Position;
import fourcast.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Our solver timed position by position, in this process. */
record BookRun(SolverRun run, double meanMillis, double worstMillis, int worstLine) {
  static BookRun of(Solver solver, List<TestPosition> tests, Console console) {
    List<Truth> answers = new ArrayList<>();
    long total = 0;
    long worst = -1;
    int worstLine = 0;
    try (CountedProgress progress = new CountedProgress(console, tests.size(), "positions")) {
      for (TestPosition test : tests) {
        long started = System.nanoTime();
        answers.add(answer(solver, test.position(), test.truth()));
        long nanos = System.nanoTime() - started;
        total += nanos;
        if (nanos > worst) {
          worst = nanos;
          worstLine = test.line();
        }
        progress.step();
      }
    }
    SolverRun run =
        new SolverRun("fourcast", answers, total / 1e9, OptionalLong.of(solver.nodes()));
    return new BookRun(run, total / 1e6 / tests.size(), worst / 1e6, worstLine);
  }

  private static Truth answer(Solver solver, Position position, Truth asked) {
    if (asked.isPerColumn()) {
      return asked.exact()
          ? Truth.scores(solver.solveColumns(position))
          : Truth.outcomes(solver.outcomeColumns(position));
    }
    return asked.exact()
        ? Truth.scores(solver.solve(position))
        : Truth.outcomes(solver.outcome(position));
  }
}
