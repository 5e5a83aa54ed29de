package fourcast.learner.adapt;

import fourcast.book.advice.Suggestions;
import fourcast.book.scores.ExactScores;
import fourcast.book.scores.PerfectPlayer;
import fourcast.engine.eval.Direction;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Leaning;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Score;
import fourcast.engine.search.Search;
import fourcast.engine.search.SearchResult;
import fourcast.learner.flaws.Sight;
import fourcast.learner.habits.HabitModel;
import fourcast.learner.habits.Stance;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The opponent with everything: solver, search, book and memory, in that order of authority. What
 * one of them proves, none of the later ones may give up.
 */
public final class FullPlayer implements Player {
  /** Where no solved openings ship, a larger board is too slow to solve from its start. */
  private static final int MOST_CELLS_SOLVED_WHOLE = 36;

  /** On such a board, a solve with more empty cells keeps people waiting. */
  private static final int MOST_EXACT_CELLS_ELSEWHERE = 30;

  /** Where the solver has settled the result, the search only looks for the best try. */
  private static final Limits AMONG_EQUALS = Limits.NONE.withNodes(5_000);

  /** The book's move is tried early, and is worth five points in a hundred over the others. */
  private static final int BOOK_PROMISE = 8;

  private static final int BOOK_POINTS = 400;

  /** A move that won against this person is tried first, and kept unless it looks far worse. */
  private static final int REPEAT_PROMISE = 1000;

  private static final int REPEAT_POINTS = 8000;

  private final Resources resources;
  private final Level level;
  private final Adaptation adaptation;
  private final RandomGenerator random;
  private final @Nullable Stance stance;
  private final Sight sight;
  private Memory memory;

  /** The seat on the whole board, once it has been asked for a move. */
  private int seat = -1;

  private @Nullable Position start;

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
    Rules rules = resources.rules();
    HabitModel habits = adaptation.weights() ? resources.habits() : null;
    stance =
        habits != null || adaptation.predicts()
            ? new Stance(rules, resources.evaluation(), habits)
            : null;
    sight =
        new Sight(
            rules,
            stance == null ? resources.evaluation() : stance.evaluation(),
            level.oversights());
    sight.searchSeeing(Direction.ALL).warmUp(level.limits());
  }

  /** Tells it where its game begins, so that it takes no move before that for anyone's choice. */
  public FullPlayer startingAt(Position start) {
    this.start = start;
    return this;
  }

  @Override
  public int choose(Position whole) {
    seat = whole.seatToMove();
    memory = memory.forSeat(whole.rules(), seat);
    Position position = whole.half(seat);
    if (start != null) {
      memory.begin(start.half(seat));
      start = null;
    }
    if (adaptation.learns()) {
      memory.follow(position, position.seatToMove());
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
      memory.endGame(end.half(seat), seat % resources.rules().players(), adaptation);
    }
  }

  private boolean isSolved(Position position) {
    int cells = position.rules().cells();
    boolean whole = cells <= MOST_CELLS_SOLVED_WHOLE || position.rules().equals(Rules.STANDARD);
    return cells - position.ply()
        <= Math.min(level.exactCells(), whole ? cells : MOST_EXACT_CELLS_ELSEWHERE);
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
    Search search = sight.searchSeeing(Direction.ALL);
    Leaning leaning = leaning(position, Direction.ALL, AMONG_EQUALS);
    int best = search.runAmong(allowed, position, AMONG_EQUALS, random, leaning).column();
    if (!adaptation.predicts() || winningMove(position).equals(OptionalInt.of(best))) {
      return best;
    }
    return Traps.bySolver(position, allowed, best, memory.profile(), solver, search, AMONG_EQUALS);
  }

  private int chooseBySearch(Position position) {
    // Whatever it overlooks, no level puts off a win: that would feel like mockery.
    int[] wins = position.winningMoves(position.seatToMove());
    if (wins.length > 0) {
      return wins[0];
    }
    Set<Direction> seen = sight.drawSeen(random);
    Search search = sight.searchSeeing(seen);
    int avoided = columnsToAvoid(position);
    // A clock must also cover what may follow the search: another one, or the look for a trap.
    Limits limits = timeShare(avoided == 0 ? 0.9 : 0.45);
    Leaning leaning = leaning(position, seen, limits);
    SearchResult best = search.runAmong(-1, position, limits, random, leaning);
    // A proven win or draw cannot become the lost game again, unless the proof overlooked a line.
    boolean holds = seen.equals(Direction.ALL) && best.isProven() && !Score.isLoss(best.score());
    int allowed = holds ? -1 : ~avoided;
    if ((allowed >> best.column() & 1) == 0) {
      best = search.runAmong(allowed, position, limits, random, leaning);
    }
    if (!adaptation.predicts() || !Score.isLoss(best.score()) || position.rules().players() > 2) {
      return best.column();
    }
    return Traps.bySearch(
        position, allowed, best.column(), memory.profile(), search, timeShare(0.1));
  }

  private Limits timeShare(double share) {
    Limits all = level.limits();
    return all.nanos() == Long.MAX_VALUE
        ? all
        : all.withTime(Duration.ofNanos((long) (all.nanos() * share) + 1));
  }

  /** What the profile, the games won before and the book say for each move. */
  private Leaning leaning(Position position, Set<Direction> seen, Limits limits) {
    int width = position.rules().width();
    Leaning leaning = new Leaning(new int[width], new int[width]);
    if (stance != null) {
      boolean predicts = adaptation.predicts() && memory.isAboutNextSeat(position);
      stance.face(memory.profile(), position, limits.nodes());
      leaning = stance.leaning(position, seen, predicts ? memory.profile() : null);
    }
    favour(leaning, winningMove(position), REPEAT_PROMISE, REPEAT_POINTS);
    Suggestions book = resources.book();
    if (book != null) {
      favour(leaning, book.suggest(position), BOOK_PROMISE, BOOK_POINTS);
    }
    return leaning;
  }

  private static void favour(Leaning leaning, OptionalInt column, int promise, int points) {
    if (column.isPresent()) {
      leaning.order()[column.getAsInt()] += promise;
      leaning.points()[column.getAsInt()] += points;
    }
  }

  private OptionalInt winningMove(Position position) {
    return adaptation.remembers() ? memory.pastGames().winningMove(position) : OptionalInt.empty();
  }

  private int columnsToAvoid(Position position) {
    return adaptation.remembers() ? memory.pastGames().columnsToAvoid(position) : 0;
  }
}
