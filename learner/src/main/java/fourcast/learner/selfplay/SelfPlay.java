package fourcast.learner.selfplay;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.Evaluator;
import fourcast.engine.eval.TermBoard;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Score;
import fourcast.engine.search.Search;
import fourcast.engine.search.SearchResult;
import fourcast.engine.solver.Solver;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Plays and labels games, on one thread. A game depends only on its seed, the evaluation, the
 * settings and the starting points.
 */
public final class SelfPlay {
  /** Openings are never labelled by the solver, so that what is known of them was learned. */
  public static final int FIRST_EXACT_PLY = 9;

  private static final long SOLVER_TABLE_BYTES = 16 << 20;
  private static final double SHARE_FROM_STORED_GAMES = 0.15;

  /** Where the solver gives the targets, the search need only keep the game sensible. */
  private static final Limits QUICK = Limits.NONE.withNodes(30);

  private final Rules rules;
  private final SelfPlaySettings settings;
  private final List<Position> storedGames;
  private final TermBoard board;
  private final @Nullable Solver solver;
  private Evaluation evaluation = Evaluation.HAND;
  private Search search;
  private Evaluator evaluator;

  /** Some games start from a position of one of the stored games. */
  public SelfPlay(Rules rules, SelfPlaySettings settings, List<Position> storedGames) {
    this.rules = rules;
    this.settings = settings;
    this.storedGames = storedGames;
    board = new TermBoard(rules);
    solver = Solver.canSolve(rules) ? new Solver(rules, SOLVER_TABLE_BYTES, 1) : null;
    search = new Search(rules, evaluation);
    evaluator = new Evaluator(rules, evaluation);
  }

  /** Random sensible moves, as many as asked unless the game would end. The board is scratch. */
  public static Position randomStart(
      Rules rules, TermBoard board, int plies, SplittableRandom random) {
    Position position = Position.start(rules);
    while (position.ply() < plies) {
      board.set(position);
      Position next = position.play(anyOf(board.sensibleColumns(), random));
      if (next.isOver()) {
        break;
      }
      position = next;
    }
    return position;
  }

  public Episode play(Evaluation player, long seed) {
    if (!player.equals(evaluation)) {
      evaluation = player;
      search = new Search(rules, player);
      evaluator = new Evaluator(rules, player);
    }
    SplittableRandom random = new SplittableRandom(seed);
    Position position = start(random);
    if (rules.sides() > 2) {
      return RivalPlay.play(position, search, evaluator, settings, random);
    }
    int first = position.ply();
    Position[] positions = new Position[rules.cells()];
    SearchResult[] results = new SearchResult[rules.cells()];
    Limits full = Limits.NONE.withNodes(settings.nodes());
    while (!position.isOver()) {
      board.set(position);
      int column = anyOf(board.sensibleColumns(), random);
      if (board.hasChoice()) {
        SearchResult result = search.run(position, isExact(position) ? QUICK : full, random);
        positions[position.ply()] = position;
        results[position.ply()] = result;
        boolean decided = Score.isWin(Math.abs(result.score()));
        column = !decided && random.nextDouble() < settings.explore() ? column : result.column();
      }
      position = position.play(column);
    }
    return new Episode(rules, position.moves(), targets(position, first, positions, results));
  }

  /** From the end backwards, which also leaves the solver what each earlier position needs. */
  private double[] targets(Position end, int first, Position[] positions, SearchResult[] results) {
    double[] targets = new double[end.ply()];
    Arrays.fill(targets, Double.NaN);
    double value = end.winners().isEmpty() ? 0.5 : 0;
    for (int ply = end.ply() - 1; ply >= first; ply--) {
      value = 1 - value;
      SearchResult result = results[ply];
      if (result == null) {
        continue;
      }
      double searched = Score.winChance(result.score());
      if (Score.isWin(Math.abs(result.score()))) {
        value = searched;
      } else if (solver != null && isExact(positions[ply])) {
        value = (solver.outcome(positions[ply]) + 1) / 2.0;
      } else if (end.move(ply) == result.column()) {
        value = settings.lambda() * value + (1 - settings.lambda()) * searched;
      } else {
        value = searched; // What follows an exploring move says nothing about the best one.
      }
      targets[ply] = value;
    }
    return targets;
  }

  private Position start(SplittableRandom random) {
    if (!storedGames.isEmpty() && random.nextDouble() < SHARE_FROM_STORED_GAMES) {
      Position game = storedGames.get(random.nextInt(storedGames.size()));
      return game.at(random.nextInt(Math.max(1, game.ply())));
    }
    return randomStart(rules, board, random.nextInt(settings.randomPlies() + 1), random);
  }

  private boolean isExact(Position position) {
    return solver != null
        && position.ply() >= FIRST_EXACT_PLY
        && rules.cells() - position.ply() <= settings.exactCells();
  }

  /** A random column of a bit mask. */
  public static int anyOf(int columns, SplittableRandom random) {
    for (int skip = random.nextInt(Integer.bitCount(columns)); skip > 0; skip--) {
      columns &= columns - 1;
    }
    return Integer.numberOfTrailingZeros(columns);
  }
}
