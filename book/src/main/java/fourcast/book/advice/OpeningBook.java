package fourcast.book.advice;

import fourcast.book.Counts;
import fourcast.book.Library;
import fourcast.book.analogy.Analogy;
import fourcast.book.analogy.Reach;
import fourcast.book.scores.ExactScores;
import fourcast.book.scores.ScoreBook;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.solver.Solver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** The book of one home, for programs that use Fourcast as a library. One thread at a time. */
public final class OpeningBook implements AutoCloseable {
  private static final long TABLE_BYTES = 32 << 20;
  private static final Limits SEARCH = Limits.NONE.withNodes(50_000);

  private final Library library;
  private final ScoreBook scores;

  private OpeningBook(Library library, ScoreBook scores) {
    this.library = library;
    this.scores = scores;
  }

  /**
   * Opens the book, and makes no file until something is saved.
   *
   * @param models the folder of the solved openings, which need not exist
   * @param notices told of damage and repairs
   */
  public static OpeningBook open(Path home, Path models, Consumer<String> notices) {
    return new OpeningBook(Library.open(home, notices), ScoreBook.storing(models, home, notices));
  }

  /** The games, which are closed with the book. */
  public Library library() {
    return library;
  }

  /** The best move by proof, statistics, analogy or search. Proofs get about so much time. */
  public Advice advise(Position position, Duration solvingTime) {
    Rules rules = position.rules().half();
    ExactScores exact =
        Solver.canSolve(rules) ? new ExactScores(rules, TABLE_BYTES, 1, scores) : null;
    List<Counts> counts = library.counts(position);
    boolean hasEntry = counts.stream().anyMatch(column -> column.games() > 0);
    return new Adviser(() -> Evaluation.HAND, SEARCH, exact, solvingTime, new SplittableRandom(0))
        .advise(
            position,
            counts,
            hasEntry ? Analogy.NONE : Analogy.find(library, position, Reach.USUAL));
  }

  @Override
  public void close() {
    try (library) {
      scores.close();
    }
  }
}
