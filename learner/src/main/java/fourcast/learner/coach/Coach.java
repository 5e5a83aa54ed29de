package fourcast.learner.coach;

import fourcast.book.scores.ScoreBook;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.solver.Solver;
import fourcast.learner.model.ModelStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Grades moves under any rules: exactly where the solver reaches, and by a search elsewhere.
 * Threads may share one, and then share its solver's table. Once a call's {@code cancelled} holds,
 * it throws {@link java.util.concurrent.CancellationException}.
 */
public final class Coach implements AutoCloseable {
  /** Leaves a command time to start and to print within ten seconds. */
  public static final Duration USUAL_TIME = Duration.ofSeconds(8);

  private static final long MOST_TABLE_BYTES = 32L << 20;

  /** The solver's nodes for where a game turned, and the search's: under a second's work. */
  private static final long GLANCE_NODES = 1_500_000;

  private static final long GLANCE_SEARCH_NODES = 400_000;

  /** The same for a puzzle, or for a game that is searched for puzzles. */
  private static final long PUZZLE_NODES = 8_000_000;

  private static final long PUZZLE_SEARCH_NODES = 2_000_000;

  private final ScoreBook scores;
  private final ModelStore models;
  private final Consumer<String> notices;

  // Kept for the rules met last only, so that memory is bounded whatever is asked.
  private @Nullable Rules rules;
  private @Nullable Solver solver;
  private @Nullable Evaluation evaluation;

  /** Touches no file yet, and never writes one. */
  public Coach(Path models, Path home, Consumer<String> notices) {
    this.scores = ScoreBook.readOnly(models, home, notices);
    this.models = new ModelStore(models, home);
    this.notices = notices;
  }

  /**
   * Grades every move. What the solver has not reached within the time is estimated.
   *
   * @param setUpMoves the first so many get a value, but no blame
   * @param winners those of the moves, or of a resignation after them
   * @param movesDone told, on this thread, how many of the game's moves are done
   */
  public Review review(
      Position game,
      int setUpMoves,
      List<Integer> winners,
      Duration time,
      IntConsumer movesDone,
      BooleanSupplier cancelled) {
    return reviewer(game, setUpMoves, Budget.ofTime(time, cancelled)).review(winners, movesDone);
  }

  /** {@link Review#turningPoints} alone, quickly enough to say as a game ends. */
  public List<TurningPoint> turningPoints(
      Position game, int setUpMoves, List<Integer> winners, BooleanSupplier cancelled) {
    return reviewer(game, setUpMoves, Budget.ofNodes(GLANCE_NODES, GLANCE_SEARCH_NODES, cancelled))
        .turningPoints(winners);
  }

  @Override
  public void close() {
    scores.close();
  }

  List<ReviewedMove> mistakes(Position game, int setUpMoves, int seat, BooleanSupplier cancelled) {
    return reviewer(game, setUpMoves, Budget.ofNodes(PUZZLE_NODES, PUZZLE_SEARCH_NODES, cancelled))
        .mistakesOf(seat);
  }

  ReviewedMove judge(Position before, int column, BooleanSupplier cancelled) {
    return reviewer(
            before.play(column), 0, Budget.ofNodes(PUZZLE_NODES, PUZZLE_SEARCH_NODES, cancelled))
        .lastMove();
  }

  Reviewer reviewer(Position game, int setUpMoves, Budget budget) {
    Rules board = game.rules().half();
    ExactJudge judge = Solver.canSolve(board) ? new ExactJudge(solverFor(board), budget) : null;
    return new Reviewer(
        game, setUpMoves, judge, () -> new Estimator(board, evaluationFor(board)), budget);
  }

  private synchronized Solver solverFor(Rules board) {
    turnTo(board);
    if (solver == null) {
      long bytes = Math.min(MOST_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 8);
      solver = new Solver(board, bytes, 1);
    }
    Solver own = solver.sibling();
    own.useKnownScores(scores);
    return own;
  }

  private synchronized Evaluation evaluationFor(Rules board) {
    turnTo(board);
    if (evaluation == null) {
      evaluation = models.evaluationOrHand(board, null, notices);
    }
    return evaluation;
  }

  private void turnTo(Rules board) {
    if (!board.equals(rules)) {
      rules = board;
      solver = null;
      evaluation = null;
    }
  }
}
