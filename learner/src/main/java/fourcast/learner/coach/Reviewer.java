package fourcast.learner.coach;

import fourcast.engine.rules.Position;
import fourcast.engine.search.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request's walk through a game. It goes from the last move to the first: endings are quick to
 * solve, and what they leave in the solver's table shortens the positions before them.
 */
final class Reviewer {
  /** A short game gets no more search a move than one of this length, and so is done sooner. */
  private static final int USUAL_LENGTH = 30;

  private static final long LEAST_SEARCH_NANOS = 2_000_000;

  /** How much longer a move is searched before an estimate calls it a mistake. */
  private static final int SECOND_LOOK = 4;

  private final Position game;
  private final int setUpMoves;
  private final @Nullable ExactJudge judge;
  private final Supplier<Estimator> estimators;
  private final Budget budget;
  private @Nullable Estimator estimator;

  /** By the first column of a half, the ply of its move judged last and the best that it had. */
  private final Map<Integer, Hindsight> hindsight = new HashMap<>();

  private record Hindsight(int ply, Value best) {}

  /** A move that has its grade, but no reason yet. */
  private record Graded(Position before, int column, Assessment assessment, Grade grade) {}

  Reviewer(
      Position game,
      int setUpMoves,
      @Nullable ExactJudge judge,
      Supplier<Estimator> estimators,
      Budget budget) {
    this.game = game;
    this.setUpMoves = setUpMoves;
    this.judge = judge;
    this.estimators = estimators;
    this.budget = budget;
  }

  /** Grades come before reasons, which can be done without when time runs out. */
  Review review(List<Integer> winners, IntConsumer movesDone) {
    Result result = new Result(game, winners);
    List<Graded> graded = new ArrayList<>();
    int done = 0;
    for (Position before : backwardsTo(0)) {
      Graded move = grade(before, before.ply() + 1);
      graded.add(move);
      done += move.grade().isMistake() ? 0 : 1;
      movesDone.accept(done);
    }
    List<ReviewedMove> moves = new ArrayList<>();
    List<TurningPoint> turningPoints = new ArrayList<>();
    Set<Integer> turned = new HashSet<>();
    for (Graded next : graded) {
      ReviewedMove move = explain(next);
      moves.add(move);
      if (move.grade().isMistake()) {
        movesDone.accept(++done);
      }
      if (move.grade() != Grade.SET_UP
          && result.turnsOn(next.before(), next.assessment())
          && turned.add(firstColumn(next.before()))) {
        turningPoints.add(0, turningPoint(move, result));
      }
    }
    Collections.reverse(moves);
    return new Review(game, List.copyOf(winners), List.copyOf(moves), List.copyOf(turningPoints));
  }

  /** The turning points alone, without grading the moves before them. */
  List<TurningPoint> turningPoints(List<Integer> winners) {
    Result result = new Result(game, winners);
    List<TurningPoint> found = new ArrayList<>();
    Set<Integer> turned = new HashSet<>();
    for (Position before : backwardsTo(setUpMoves)) {
      if (!turned.contains(firstColumn(before))) {
        Optional<Graded> move =
            result.resignationFollows(before)
                ? Optional.of(grade(before, before.ply() + 1))
                : mistake(before);
        if (move.isPresent() && result.turnsOn(before, move.get().assessment())) {
          turned.add(firstColumn(before));
          found.add(0, turningPoint(explain(move.get()), result));
        }
      }
    }
    return List.copyOf(found);
  }

  /** The seat's mistakes, last first, with the reasons that need no solver. */
  List<ReviewedMove> mistakesOf(int seat) {
    return backwardsTo(setUpMoves).stream()
        .filter(before -> before.seatToMove() == seat)
        .flatMap(before -> mistake(before).stream())
        .map(mistake -> explain(mistake, null))
        .toList();
  }

  ReviewedMove lastMove() {
    return explain(grade(game.at(game.ply() - 1), 1));
  }

  private List<Position> backwardsTo(int firstPly) {
    List<Position> positions = new ArrayList<>();
    Position position = game.at(firstPly);
    while (position.ply() < game.ply()) {
      positions.add(0, position);
      position = position.play(game.move(position.ply()));
    }
    return positions;
  }

  private Optional<Graded> mistake(Position before) {
    budget.throwIfCancelled();
    int column = game.move(before.ply()) - firstColumn(before);
    if (judge != null && judge.keepsResult(boardOf(before), column).orElse(false)) {
      return Optional.empty();
    }
    return Optional.of(grade(before, before.ply() + 1)).filter(move -> move.grade().isMistake());
  }

  private Graded grade(Position before, int movesLeft) {
    budget.throwIfCancelled();
    Position board = boardOf(before);
    int column = game.move(before.ply()) - firstColumn(before);
    Optional<Assessment> exact = judge == null ? Optional.empty() : judge.assess(board, column);
    Assessment assessment = exact.orElseGet(() -> estimate(before, column, movesLeft));
    hindsight.put(firstColumn(before), new Hindsight(board.ply(), assessment.best()));
    Grade grade = before.ply() < setUpMoves ? Grade.SET_UP : assessment.grade();
    return new Graded(before, column, assessment, grade);
  }

  private Assessment estimate(Position before, int column, int movesLeft) {
    if (estimator == null) {
      estimator = estimators.get();
    }
    Position board = boardOf(before);
    Hindsight next = hindsight.get(firstColumn(before));
    boolean follows = next != null && next.ply() == board.ply() + 1 && game.rules().sides() == 2;
    Value known = next != null && follows ? next.best().forPreviousMove() : null;
    Assessment first = estimator.assess(board, column, known, limits(movesLeft, 1));
    return first.isEstimate() && first.grade().isMistake()
        ? estimator.assess(board, column, known, limits(movesLeft, SECOND_LOOK))
        : first;
  }

  private Limits limits(int movesLeft, int factor) {
    long nodes = budget.searchNodes() / Math.max(USUAL_LENGTH, game.ply());
    long nanos = budget.nanosLeft() / (movesLeft + factor);
    return new Limits(
        Integer.MAX_VALUE,
        Math.max(1, factor * nodes),
        Math.max(LEAST_SEARCH_NANOS, factor * nanos));
  }

  private ReviewedMove explain(Graded move) {
    return explain(move, judge);
  }

  private ReviewedMove explain(Graded move, @Nullable ExactJudge solver) {
    Position before = move.before();
    Position board = boardOf(before);
    Assessment assessment = move.assessment();
    int offset = firstColumn(before);
    Position played = game.half(before.seatToMove());
    int reply = board.ply() + 1 < played.ply() ? played.move(board.ply() + 1) : -1;
    boolean blameless = move.grade() == Grade.BEST || move.grade() == Grade.SET_UP;
    Optional<Reason> reason =
        blameless
            ? Optional.empty()
            : new Explainer(board, move.column(), reply, assessment)
                .find(start -> solver == null ? Optional.empty() : solver.playOut(start));
    return new ReviewedMove(
        before,
        move.column() + offset,
        move.grade(),
        assessment.isEstimate(),
        assessment.played(),
        assessment.best(),
        blameless
            ? List.of()
            : assessment.bestColumns().stream().map(column -> column + offset).toList(),
        assessment.isOnlyMove() && move.grade() != Grade.SET_UP,
        reason.map(found -> found.shifted(before.seatToMove() - board.seatToMove(), offset)));
  }

  private static TurningPoint turningPoint(ReviewedMove move, Result result) {
    return new TurningPoint(move, result.isGivenUpAfter(move.before(), move.played()));
  }

  private static Position boardOf(Position position) {
    return position.half(position.seatToMove());
  }

  private static int firstColumn(Position position) {
    return position.rules().firstColumn(position.seatToMove());
  }
}
