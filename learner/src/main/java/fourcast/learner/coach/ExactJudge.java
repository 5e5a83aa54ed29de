package fourcast.learner.coach;

import fourcast.engine.rules.Position;
import fourcast.engine.solver.SolveStoppedException;
import fourcast.engine.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Asks the solver as little as a grade needs. Each answer is empty if it would take more than half
 * of what is left of the budget.
 */
final class ExactJudge {
  /** Moves are judged from the last, so after this many were too hard the rest are harder still. */
  private static final int MOST_FAILURES = 2;

  /** Enough for a stored score or a short ending, which are worth having even when time is up. */
  private static final long FEWEST_NODES = 5_000;

  private final Solver solver;
  private final Budget budget;
  private int failures;

  /** The solver must be new, as its count of nodes is held against the budget. */
  ExactJudge(Solver solver, Budget budget) {
    this.solver = solver;
    this.budget = budget;
  }

  /** Whether the move keeps the result, which is quicker to tell than its grade. */
  Optional<Boolean> keepsResult(Position before, int column) {
    return grading(
        () -> {
          int played = -solver.outcome(before.play(column));
          return played == 1 || played == solver.outcome(before);
        });
  }

  Optional<Assessment> assess(Position before, int column) {
    return grading(
        () -> {
          int played = -solver.solve(before.play(column));
          int best = solver.solve(before);
          List<Integer> bestColumns =
              played == best
                  ? List.of()
                  : Arrays.stream(before.legalMoves())
                      .filter(other -> other != column && scores(before, other, best))
                      .boxed()
                      .toList();
          return new Assessment(
              Value.ofScore(before, played),
              Value.ofScore(before, best),
              bestColumns,
              false,
              played == best && isOnlyMove(before, column, Integer.signum(best)));
        });
  }

  /** The game's end after the quickest win against the longest defence, central moves first. */
  Optional<Position> playOut(Position start) {
    // Reasons are sought last, when no time need be kept for estimates.
    return attempt(
        true,
        budget.nanosLeft(),
        () -> {
          Position position = start;
          for (int score = solver.solve(start); !position.isOver(); score = -score) {
            position = position.play(bestMove(position, score));
          }
          return position;
        });
  }

  private int bestMove(Position position, int score) {
    List<Integer> columns = new ArrayList<>(Arrays.stream(position.legalMoves()).boxed().toList());
    columns.sort(
        Comparator.comparing(column -> Math.abs(2 * column + 1 - position.rules().width())));
    return columns.stream()
        .filter(column -> scores(position, column, score))
        .findFirst()
        .orElseThrow();
  }

  /** Whether the column has the position's score. Most are ruled out by their outcome alone. */
  private boolean scores(Position position, int column, int best) {
    Position after = position.play(column);
    return (best < 0 || -solver.outcome(after) == Integer.signum(best))
        && (best == 0 || -solver.solve(after) == best);
  }

  private boolean isOnlyMove(Position before, int column, int outcome) {
    return outcome >= 0
        && before.legalMoves().length > 1
        && Arrays.stream(before.legalMoves())
            .allMatch(other -> other == column || -solver.outcome(before.play(other)) < outcome);
  }

  private <T> Optional<T> grading(Supplier<T> question) {
    Optional<T> answer = attempt(failures < MOST_FAILURES, budget.solverNanosLeft(), question);
    failures += answer.isEmpty() ? 1 : 0;
    return answer;
  }

  private <T> Optional<T> attempt(boolean inEarnest, long nanosLeft, Supplier<T> question) {
    long least = solver.nodes() + FEWEST_NODES;
    long most = inEarnest ? solver.nodes() + (budget.solverNodes() - solver.nodes()) / 2 : 0;
    long deadline = System.nanoTime() + nanosLeft / 2;
    solver.stopWhen(
        () ->
            solver.nodes() > least
                && (solver.nodes() > most
                    || System.nanoTime() - deadline > 0
                    || budget.isCancelled()));
    try {
      return Optional.of(question.get());
    } catch (SolveStoppedException e) {
      budget.throwIfCancelled();
      return Optional.empty();
    }
  }
}
