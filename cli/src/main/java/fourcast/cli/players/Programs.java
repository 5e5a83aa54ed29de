package fourcast.cli.players;

import fourcast.book.Library;
import fourcast.book.advice.BookPlayer;
import fourcast.book.scores.ExactScores;
import fourcast.book.scores.PerfectPlayer;
import fourcast.book.scores.ScoreBook;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.SearchPlayer;
import fourcast.engine.solver.Solver;
import fourcast.learner.model.ModelStore;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What the programs of one command share: models, the library and exact scores, each on demand. */
public final class Programs implements AutoCloseable {
  private static final long MOST_TABLE_BYTES = 256L << 20;

  private final Rules rules;
  private final Path models;
  private final Path home;
  private final Consumer<String> warnings;
  private final boolean measuring;
  private final Map<Optional<Path>, Evaluation> networks = new HashMap<>();
  private final Map<Thread, ExactScores> solvers = new HashMap<>();
  private @Nullable Library library;
  private @Nullable ScoreBook scores;

  private Programs(
      Rules rules, Path models, Path home, Consumer<String> warnings, boolean measuring) {
    this.rules = rules;
    this.models = models;
    this.home = home;
    this.warnings = warnings;
    this.measuring = measuring;
  }

  /** Programs that go on without a model, with a warning, and keep the scores that they prove. */
  public static Programs forPlay(Rules rules, Path models, Path home, Consumer<String> warnings) {
    return new Programs(rules, models, home, warnings, false);
  }

  /** Programs that are what their name says or are refused, and that store nothing. */
  public static Programs forMeasuring(
      Rules rules, Path models, Path home, Consumer<String> warnings) {
    return new Programs(rules, models, home, warnings, true);
  }

  public synchronized Library library() {
    if (library == null) {
      library = Library.open(home, warnings);
    }
    return library;
  }

  /** The calling thread's own solver, for one board of the rules. */
  public synchronized ExactScores exactScores() {
    if (scores == null) {
      scores =
          measuring
              ? ScoreBook.readOnly(models, home, warnings)
              : ScoreBook.storing(models, home, warnings);
    }
    Runtime runtime = Runtime.getRuntime();
    int cores = runtime.availableProcessors();
    long bytes = Math.min(MOST_TABLE_BYTES, runtime.maxMemory() / 4 / cores);
    // A measurement keeps the cores busy with games or positions side by side.
    return solvers.computeIfAbsent(
        Thread.currentThread(),
        thread -> new ExactScores(rules.half(), bytes, measuring ? 1 : cores, scores));
  }

  public boolean canSearch() {
    return SearchPlayer.canPlay(rules);
  }

  /** The level, or the best that can play these rules in its place. */
  public PlayerSpec levelOrGreedy(int level) {
    return PlayerSpec.parse(canSearch() ? "level" + level : "greedy");
  }

  @Override
  public synchronized void close() {
    if (library != null) {
      library.close();
    }
    if (scores != null) {
      scores.close();
    }
  }

  Function<RandomGenerator, Player> hand(Limits limits, boolean book) {
    requireSearchable();
    return searching(Evaluation.HAND, limits, book);
  }

  Function<RandomGenerator, Player> net(@Nullable Path model, Limits limits, boolean book) {
    requireSearchable();
    return searching(network(model), limits, book);
  }

  Function<RandomGenerator, Player> perfect() {
    Solver.requireSolvable(rules.half());
    return random -> new PerfectPlayer(exactScores(), random);
  }

  private Function<RandomGenerator, Player> searching(
      Evaluation evaluation, Limits limits, boolean book) {
    return random ->
        book
            ? new BookPlayer(library(), evaluation, limits, random)
            : new SearchPlayer(evaluation, limits, random);
  }

  private synchronized Evaluation network(@Nullable Path file) {
    ModelStore store = new ModelStore(models, home);
    return networks.computeIfAbsent(
        Optional.ofNullable(file),
        key ->
            measuring
                ? store.require(rules.half(), file)
                : store.evaluationOrHand(rules.half(), file, warnings));
  }

  private void requireSearchable() {
    if (!canSearch()) {
      throw new BadInputException(
          "the search plays games of two players, not " + rules + "; greedy and random play any");
    }
  }
}
