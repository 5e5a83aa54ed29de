package fourcast.cli.players;

import fourcast.book.GameRecord;
import fourcast.book.Library;
import fourcast.book.advice.BookPlayer;
import fourcast.book.advice.Suggestions;
import fourcast.book.scores.ExactScores;
import fourcast.book.scores.PerfectPlayer;
import fourcast.book.scores.ScoreBook;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.SearchPlayer;
import fourcast.engine.search.Watcher;
import fourcast.engine.solver.Solver;
import fourcast.learner.adapt.Adaptation;
import fourcast.learner.adapt.FullPlayer;
import fourcast.learner.adapt.Level;
import fourcast.learner.adapt.Memory;
import fourcast.learner.adapt.Resources;
import fourcast.learner.habits.HabitModel;
import fourcast.learner.habits.HabitStore;
import fourcast.learner.model.Model;
import fourcast.learner.model.ModelStore;
import fourcast.learner.opponent.Profiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What the programs of one command share: models, the library and exact scores, each on demand. */
public final class Programs implements AutoCloseable {
  private static final long MOST_TABLE_BYTES = 256L << 20;
  private static final long SERVING_TABLE_BYTES = 16L << 20;

  private final Rules rules;
  private final Path models;
  private final Path home;
  private final Consumer<String> warnings;
  private final boolean measuring;
  private final Map<Optional<Path>, Evaluation> networks = new HashMap<>();
  private final Map<Thread, ExactScores> solvers = new HashMap<>();
  private @Nullable Library library;
  private @Nullable ScoreBook scores;
  private @Nullable ExactScores servingSolver;
  private final List<Runnable> closers = new ArrayList<>();
  private String opponent = "";
  private @Nullable Position start;
  private int opponentsSeat;
  private List<GameRecord> opponentsGames = List.of();
  private @Nullable BooleanSupplier stop;
  private boolean learning;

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

  /**
   * Programs for one game of many, each with a small solver that one thread at a time may use. The
   * caller closes the library and the scores. Once {@code stop} holds, the programs cut their
   * thinking short.
   */
  public static Programs forServing(
      Rules rules,
      Path models,
      Path home,
      Consumer<String> warnings,
      Library library,
      ScoreBook scores,
      BooleanSupplier stop) {
    Programs programs = forPlay(rules, models, home, warnings);
    programs.library = library;
    programs.scores = scores;
    programs.stop = stop;
    return programs;
  }

  public synchronized Library library() {
    if (library == null) {
      library = Library.open(home, warnings);
      closers.add(library::close);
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
      closers.add(scores::close);
    }
    if (stop != null) {
      if (servingSolver == null) {
        servingSolver = new ExactScores(rules.half(), SERVING_TABLE_BYTES, 1, scores);
        servingSolver.stopWhen(stop);
      }
      return servingSolver;
    }
    Runtime runtime = Runtime.getRuntime();
    int cores = runtime.availableProcessors();
    long bytes = Math.min(MOST_TABLE_BYTES, runtime.maxMemory() / 4 / cores);
    // A measurement keeps the cores busy with games or positions side by side.
    return solvers.computeIfAbsent(
        Thread.currentThread(),
        thread -> new ExactScores(rules.half(), bytes, measuring ? 1 : cores, scores));
  }

  /**
   * Names the person whom the programs made from now on play against, and from which position, and
   * gives their games.
   */
  public synchronized List<GameRecord> face(String name, int seat, Position start) {
    this.start = start;
    opponentsSeat = seat;
    opponent = name;
    opponentsGames = name.isEmpty() ? List.of() : Profiles.gamesOf(library(), rules, name);
    return opponentsGames;
  }

  /**
   * Whether a program made so far learns from game to game, so its games must be played in turn.
   */
  public boolean anyLearns() {
    return learning;
  }

  /** The network of habits. A missing or damaged one is treated as any model is. */
  public Optional<HabitModel> habits() {
    try {
      return Optional.of(new HabitStore(models, home).inUse());
    } catch (IOException e) {
      if (measuring) {
        throw new BadInputException(String.valueOf(e.getMessage()));
      }
      warnings.accept(e.getMessage() + "; the weights will not follow the opponent's habits");
      return Optional.empty();
    }
  }

  /** The strongest program for these rules, which plays the same against anyone. */
  public PlayerSpec adviser() {
    return PlayerSpec.parse("level" + PlayerSpec.LEVELS + ":adapt=off");
  }

  @Override
  public synchronized void close() {
    closers.forEach(Runnable::run);
    closers.clear();
  }

  Rules rules() {
    return rules;
  }

  /** Has the action run when these programs are closed. */
  synchronized void onClose(Runnable action) {
    closers.add(action);
  }

  Function<RandomGenerator, Player> hand(Level level, PlayerOptions.Extras extras) {
    return searching(Evaluation.HAND, level, extras);
  }

  Function<RandomGenerator, Player> net(
      @Nullable Path model, Level level, PlayerOptions.Extras extras) {
    return searching(network(model), level, extras);
  }

  Function<RandomGenerator, Player> perfect() {
    Solver.requireSolvable(rules.half());
    return random -> position -> new PerfectPlayer(exactScores(), random).choose(position);
  }

  private Function<RandomGenerator, Player> searching(
      Evaluation evaluation, Level asked, PlayerOptions.Extras extras) {
    Level level = stoppable(asked);
    if (!extras.adapt() && level.equals(Level.searching(level.limits()))) {
      return random ->
          extras.book()
              ? new BookPlayer(library(), evaluation, level.limits(), random)
              : new SearchPlayer(evaluation, level.limits(), random).readyFor(rules);
    }
    Rules game = rules.half();
    boolean solves = level.exactCells() > 0 && Solver.canSolve(game);
    HabitModel habits =
        extras.adapt() && evaluation instanceof Model ? habits().orElse(null) : null;
    Adaptation adaptation = extras.adapt() ? Adaptation.ON : Adaptation.OFF;
    // One memory for all of this program's games, which is why they cannot be played side by side.
    Memory memory =
        extras.adapt() && !opponent.isEmpty()
            ? Memory.of(game, evaluation, opponent, opponentsSeat, opponentsGames)
            : new Memory(game, evaluation);
    learning |= extras.adapt();
    Position from = start;
    return random -> {
      Suggestions book = extras.book() ? new Suggestions(library()) : null;
      Resources resources =
          new Resources(game, evaluation, habits, book, solves ? this::exactScores : null);
      FullPlayer player = new FullPlayer(resources, level, adaptation, memory, random);
      return from == null ? player : player.startingAt(from);
    };
  }

  private Level stoppable(Level level) {
    BooleanSupplier wanted = stop;
    if (wanted == null) {
      return level;
    }
    Watcher watcher =
        new Watcher() {
          @Override
          public boolean wantsStop() {
            return wanted.getAsBoolean();
          }
        };
    return new Level(level.limits().watchedBy(watcher), level.oversights(), level.exactCells());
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
}
