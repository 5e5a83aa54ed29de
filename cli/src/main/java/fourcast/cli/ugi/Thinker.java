package fourcast.cli.ugi;

import fourcast.book.scores.ScoreBook;
import fourcast.cli.players.PlayerSpec;
import fourcast.cli.players.Programs;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Search;
import fourcast.engine.solver.Solver;
import fourcast.learner.model.ModelStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Loads what the settings call for, and chooses moves with it. One thread at a time may use it. */
final class Thinker implements AutoCloseable {
  /** On a board larger than the standard one, the solver seldom finishes with more cells empty. */
  private static final int MOST_CELLS_TO_SOLVE = 36;

  private final Path models;
  private final Path home;
  private final Consumer<String> warnings;
  private @Nullable Settings settings;
  private @Nullable Rules rules;
  private @Nullable Search search;
  private @Nullable Solver solver;
  private @Nullable ScoreBook scores;
  private @Nullable Programs programs;
  private @Nullable Function<RandomGenerator, Player> level;

  Thinker(Path models, Path home, Consumer<String> warnings) {
    this.models = models;
    this.home = home;
    this.warnings = warnings;
  }

  /** Does now what would otherwise be on the clock. */
  void getReady(Settings wanted, Rules game) {
    if (!load(wanted, game)) {
      return;
    }
    if (search != null) {
      search.warmUp(Limits.NONE.withTime(Duration.ofSeconds(1)));
    }
    if (search != null && solves(wanted, game)) {
      solver(wanted, game);
    }
  }

  /** The move, once {@link #getReady} has had these settings and rules. */
  int choose(Settings wanted, Thought thought, RandomGenerator random) {
    Position position = thought.position();
    Rules game = position.rules();
    if (level != null) {
      return level.apply(random).choose(position);
    }
    boolean withinReach =
        game.cells() <= Rules.STANDARD.cells()
            || game.cells() - position.ply() <= MOST_CELLS_TO_SOLVE;
    return solves(wanted, game) && withinReach && thought.isLimitedByTimeAlone()
        ? thought.searchAndSolve(Objects.requireNonNull(search), solver(wanted, game), random)
        : thought.search(Objects.requireNonNull(search), random);
  }

  @Override
  public void close() {
    if (programs != null) {
      programs.close();
    }
    if (scores != null) {
      scores.close();
    }
    settings = null;
    search = null;
    solver = null;
    scores = null;
    programs = null;
    level = null;
  }

  /** Whether there was anything to load. */
  private boolean load(Settings wanted, Rules game) {
    if (wanted.equals(settings) && game.equals(rules)) {
      return false;
    }
    close();
    int strength = wanted.number(Setting.LEVEL);
    if (strength < PlayerSpec.LEVELS) {
      programs = Programs.forPlay(game, models, home, warnings);
      PlayerSpec spec = PlayerSpec.parse("level" + strength + ":adapt=off,book=off");
      level = spec.prepare(programs);
    } else if (wanted.usesNetwork()) {
      ModelStore store = new ModelStore(models, home);
      search = new Search(game, store.evaluationOrHand(game, wanted.model(), warnings));
    } else {
      search = new Search(game, Evaluation.HAND);
    }
    settings = wanted;
    rules = game;
    return true;
  }

  private static boolean solves(Settings wanted, Rules game) {
    return wanted.isOn(Setting.SOLVER) && Solver.canSolve(game);
  }

  private Solver solver(Settings wanted, Rules game) {
    if (solver == null) {
      long megabytes =
          Math.min(wanted.number(Setting.HASH), (Runtime.getRuntime().maxMemory() >> 20) / 2);
      solver = new Solver(game, megabytes << 20, wanted.number(Setting.THREADS));
      if (wanted.isOn(Setting.OWNBOOK)) {
        scores = ScoreBook.readOnly(models, home, warnings);
        // The first look-up loads the openings.
        scores.scoreOf(Position.start(game));
        solver.useKnownScores(scores);
      }
    }
    return solver;
  }
}
