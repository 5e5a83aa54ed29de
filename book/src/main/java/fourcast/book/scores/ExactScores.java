package fourcast.book.scores;

import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.solver.ExactScore;
import fourcast.engine.solver.SolveStoppedException;
import fourcast.engine.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * {@link ExactScore Exact scores} under one set of rules: from the book where it has them, else
 * from the solver, whose table is allocated only then. It serves one caller at a time.
 */
public final class ExactScores {
  /** Below this many nodes, solving again is about as quick as forcing a record to the disk. */
  private static final long REAL_WORK = 100_000;

  private final Rules rules;
  private final long tableBytes;
  private final int threads;
  private final @Nullable ScoreBook book;

  /** What the current call has proven, and will store once it has taken real work in all. */
  private final Map<Position, Integer> unstored = new LinkedHashMap<>();

  private long nodesBeforeCall;
  private volatile @Nullable Solver solver;
  private volatile BooleanSupplier stop = () -> false;

  /**
   * Refuses rules that the solver cannot take.
   *
   * @param book null to read and write no score; the caller closes it
   */
  public ExactScores(Rules rules, long tableBytes, int threads, @Nullable ScoreBook book) {
    Solver.requireSolvable(rules);
    this.rules = rules;
    this.tableBytes = tableBytes;
    this.threads = threads;
    this.book = book;
  }

  /**
   * Sets what ends a search early, until it is set again. {@link #scoreColumnsWithin} then returns
   * what it has, and the others throw {@link SolveStoppedException}.
   */
  public void stopWhen(BooleanSupplier condition) {
    stop = condition;
  }

  /** The positions searched so far. Another thread may ask. */
  public long nodes() {
    Solver current = solver;
    return current == null ? 0 : current.nodes();
  }

  /** The score, if it takes no search. A game that has been won is lost for the side to move. */
  public OptionalInt known(Position position) {
    if (position.isOver()) {
      boolean won = position.hasWon(1 - position.seatToMove());
      return OptionalInt.of(won ? -ExactScore.ofWin(position, position.ply()) : 0);
    }
    for (int column = 0; column < rules.width(); column++) {
      if (position.canPlay(column)
          && position.lineLength(position.seatToMove(), column, position.height(column))
              >= rules.connect()) {
        return OptionalInt.of(ExactScore.ofWin(position, position.ply() + 1));
      }
    }
    return book == null ? OptionalInt.empty() : book.scoreOf(position);
  }

  public int score(Position position) {
    startCall();
    return find(position, false);
  }

  /** 1, 0 or -1, which is quicker to find than the score. */
  public int outcome(Position position) {
    startCall();
    return find(position, true);
  }

  /** The mover's score after each column, or {@link Solver#FULL}. */
  public int[] scoreColumns(Position position) {
    return columns(position, false);
  }

  public int[] outcomeColumns(Position position) {
    return columns(position, true);
  }

  /** The mover's score after each column, where it is known or can be proven in about this time. */
  public List<OptionalInt> scoreColumnsWithin(Position position, Duration time) {
    startCall();
    long deadline = System.nanoTime() + time.toNanos();
    List<OptionalInt> scores = new ArrayList<>();
    for (int column = 0; column < rules.width(); column++) {
      OptionalInt reply =
          position.canPlay(column) ? known(position.play(column)) : OptionalInt.empty();
      scores.add(reply.isPresent() ? OptionalInt.of(-reply.getAsInt()) : reply);
    }
    // A short turn for each first, so that one hard column cannot starve the easy ones.
    for (long turn : new long[] {time.toNanos() / (4L * rules.width()), time.toNanos()}) {
      for (int column : position.legalMoves()) {
        long left = deadline - System.nanoTime();
        if (scores.get(column).isEmpty() && left > 0 && !isStopped()) {
          scores.set(column, scoreWithin(position, column, Math.min(turn, left)));
        }
      }
    }
    return scores;
  }

  private OptionalInt scoreWithin(Position position, int column, long nanos) {
    Solver limited = solver();
    long deadline = System.nanoTime() + nanos;
    limited.stopWhen(() -> System.nanoTime() - deadline > 0 || isStopped());
    try {
      return OptionalInt.of(-find(position.play(column), false));
    } catch (SolveStoppedException e) {
      return OptionalInt.empty();
    } finally {
      limited.stopWhen(this::isStopped);
    }
  }

  private int[] columns(Position position, boolean outcomeOnly) {
    startCall();
    int[] scores = new int[rules.width()];
    int best = Solver.FULL;
    for (int column = 0; column < scores.length; column++) {
      scores[column] =
          position.canPlay(column) ? -find(position.play(column), outcomeOnly) : Solver.FULL;
      best = Math.max(best, scores[column]);
    }
    if (!outcomeOnly && !position.isOver()) {
      remember(position, best);
    }
    return scores;
  }

  private int find(Position position, boolean outcomeOnly) {
    OptionalInt known = known(position);
    if (known.isPresent()) {
      return outcomeOnly ? Integer.signum(known.getAsInt()) : known.getAsInt();
    }
    int score = outcomeOnly ? solver().outcome(position) : solver().solve(position);
    if (!outcomeOnly || score == 0) {
      remember(position, score);
    }
    return score;
  }

  private boolean isStopped() {
    return stop.getAsBoolean();
  }

  private void startCall() {
    unstored.clear();
    nodesBeforeCall = nodes();
  }

  // The work is the whole call's: a column that came cheaply from the table would not next time.
  private void remember(Position position, int score) {
    if (book != null) {
      unstored.put(position, score);
      if (nodes() - nodesBeforeCall >= REAL_WORK) {
        book.store(unstored);
        unstored.clear();
      }
    }
  }

  private Solver solver() {
    Solver current = solver;
    if (current == null) {
      current = new Solver(rules, tableBytes, threads);
      current.stopWhen(this::isStopped);
      if (book != null) {
        current.useKnownScores(book);
      }
      solver = current;
    }
    return current;
  }
}
