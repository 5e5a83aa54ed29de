package fourcast.learner.adapt;

import fourcast.book.advice.Suggestions;
import fourcast.book.scores.ExactScores;
import fourcast.book.scores.PerfectPlayer;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Score;
import fourcast.engine.search.Search;
import fourcast.engine.search.SearchResult;
import fourcast.learner.flaws.Sight;
import fourcast.learner.model.Model;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The opponent with everything: solver, search, book and memory, in that order of authority. What
 * one of them proves, none of the later ones may give up.
 */
public final class FullPlayer implements Player {
  /**
   * On a larger board than the standard one, a solve with more empty cells keeps people waiting.
   */
  private static final int MOST_EXACT_CELLS_ELSEWHERE = 30;

  /** Where the solver has settled the result, the search only looks for the best try. */
  private static final Limits AMONG_EQUALS = Limits.NONE.withNodes(5_000);

  private final Resources resources;
  private final Level level;
  private final Limits limits;
  private final Adaptation adaptation;
  private final Memory memory;
  private final RandomGenerator random;
  private final @Nullable HabitEvaluation personal;
  private final Sight sight;

  /** The seat on the whole board, once it has been asked for a move. */
  private int seat = -1;

  public FullPlayer(
      Resources resources,
      Level level,
      Adaptation adaptation,
      Memory memory,
      RandomGenerator random) {
    this.resources = resources;
    this.level = level;
    this.adaptation = adaptation;
    this.memory = memory;
    this.random = random;
    Model habits = adaptation.weights() ? resources.habits() : null;
    personal = habits == null ? null : new HabitEvaluation(resources.evaluation(), habits);
    sight =
        new Sight(
            resources.rules(),
            personal == null ? resources.evaluation() : personal,
            level.oversights());
    // The choice that follows the search takes half as long again, and a clock covers both.
    Limits all = level.limits();
    limits =
        all.nanos() == Long.MAX_VALUE
            ? all
            : new Limits(all.depth(), all.nodes(), all.nanos() * 2 / 3 + 1);
  }

  @Override
  public int choose(Position whole) {
    seat = whole.seatToMove();
    Position position = whole.half(seat);
    if (adaptation.learns()) {
      memory.follow(position, position.seatToMove());
    }
    if (personal != null) {
      personal.face(1 - position.seatToMove(), memory.profile());
    }
    Supplier<ExactScores> solver = resources.solver();
    int column =
        solver != null && isSolved(position)
            ? chooseExactly(position, solver.get())
            : chooseBySearch(position);
    return whole.rules().firstColumn(seat) + column;
  }

  @Override
  public void gameOver(Position end) {
    if (seat >= 0) {
      memory.endGame(end.half(seat), seat % 2, adaptation);
    }
  }

  private boolean isSolved(Position position) {
    int cells = position.rules().cells();
    return cells - position.ply()
        <= Math.min(level.exactCells(), cells <= 42 ? cells : MOST_EXACT_CELLS_ELSEWHERE);
  }

  private int chooseExactly(Position position, ExactScores solver) {
    int outcome = solver.outcome(position);
    if (outcome > 0) {
      return new PerfectPlayer(solver, random).choose(position);
    }
    int equals = 0;
    for (int column : position.legalMoves()) {
      equals |= outcome < 0 || solver.outcome(position.play(column)) == 0 ? 1 << column : 0;
    }
    int fresh = equals & ~columnsToAvoid(position);
    int allowed = fresh == 0 ? equals : fresh;
    Search search = sight.look(random);
    SearchResult best = search.runAmong(allowed, position, AMONG_EQUALS, random);
    return choice(position, search, best).among(allowed);
  }

  private int chooseBySearch(Position position) {
    // Whatever it overlooks, no level puts off a win: that would feel like mockery.
    int[] wins = position.winningMoves(position.seatToMove());
    if (wins.length > 0) {
      return wins[0];
    }
    Search search = sight.look(random);
    SearchResult best = search.run(position, limits, random);
    if (Score.isWin(best.score())) {
      return best.column();
    }
    // A proven draw cannot become the lost game again, so it need not be left.
    boolean drawn = best.isProven() && !Score.isLoss(best.score());
    int allowed = drawn ? -1 : ~columnsToAvoid(position);
    if ((allowed >> best.column() & 1) == 0) {
      best = search.runAmong(allowed, position, limits, random);
    }
    return Score.isWin(best.score())
        ? best.column()
        : choice(position, search, best).among(allowed);
  }

  private int columnsToAvoid(Position position) {
    return adaptation.remembers() ? memory.pastGames().columnsToAvoid(position) : 0;
  }

  private MoveChoice choice(Position position, Search search, SearchResult best) {
    MoveChoice choice =
        new MoveChoice(
            position,
            best,
            search.secondLook(best),
            adaptation.predicts() ? memory.profile() : null);
    if (adaptation.remembers()) {
      memory.pastGames().winningMove(position).ifPresent(choice::wonBeforeWith);
    }
    Suggestions book = resources.book();
    if (book != null) {
      book.suggest(position).ifPresent(choice::bookSuggests);
    }
    return choice;
  }
}
