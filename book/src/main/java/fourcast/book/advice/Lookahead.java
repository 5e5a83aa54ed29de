package fourcast.book.advice;

import fourcast.book.Counts;
import fourcast.book.Outcome;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Score;
import fourcast.engine.search.Search;
import fourcast.engine.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the search says of each move. With more than two sides its wins and losses rest on what the
 * rivals do to each other, so only the end of the game, now or on the next move, counts as proven.
 */
final class Lookahead {
  /** How much of the search's winning chance a move may cost that only similar games speak for. */
  static final double ANALOGY_TOLERANCE = 0.02;

  private final Supplier<Evaluation> evaluation;
  private final Limits limits;
  private final RandomGenerator random;
  private @Nullable Search search;
  private @Nullable Rules searchRules;

  Lookahead(Supplier<Evaluation> evaluation, Limits limits, RandomGenerator random) {
    this.evaluation = evaluation;
    this.limits = limits;
    this.random = random;
  }

  /** A move, whether the game is proven won or lost with it, and the mover's winning chance. */
  record Choice(int column, boolean isProven, double chance) {}

  /** The move that it would play by itself. */
  Choice choose(Position position) {
    Position game = position.half(position.seatToMove());
    SearchResult result = searchFor(game.rules()).run(game, limits, random);
    return new Choice(
        position.rules().firstColumn(position.seatToMove()) + result.column(),
        Score.isWin(result.score()) || Score.isLoss(result.score()),
        Score.winChance(result.score()));
  }

  /**
   * Whether a move by analogy is about as good as the own choice. One move is searched for half as
   * long as all were, which sees as far.
   */
  boolean approves(Position position, int column, Choice own) {
    if (!leavesNoWin(position, column)) {
      return false;
    }
    Position game = position.half(position.seatToMove());
    int only = 1 << (column - position.rules().firstColumn(position.seatToMove()));
    Limits half =
        new Limits(
            limits.depth(), halved(limits.nodes()), halved(limits.nanos()), limits.watcher());
    int score = searchFor(game.rules()).runAmong(only, game, half, random).score();
    return !Score.isLoss(score) && Score.winChance(score) >= own.chance() - ANALOGY_TOLERANCE;
  }

  /** Whether after the move no opponent, next to move or not, has a win at once. */
  static boolean leavesNoWin(Position position, int column) {
    Position after = position.play(column).half(position.seatToMove());
    int side = after.rules().sideOf(position.half(position.seatToMove()).seatToMove());
    return IntStream.range(0, after.rules().players())
        .allMatch(
            seat -> after.rules().sideOf(seat) == side || after.winningMoves(seat).length == 0);
  }

  private static long halved(long limit) {
    return limit == Long.MAX_VALUE ? limit : Math.max(1, limit / 2);
  }

  /** Each legal move, with its counts but no exact score. */
  List<Prospect> survey(Position position, List<Counts> counts) {
    Position game = position.half(position.seatToMove());
    int first = position.rules().firstColumn(position.seatToMove());
    int[] scores = searchFor(game.rules()).estimateColumns(game, limits);
    boolean symmetric = isSymmetric(game);
    List<Prospect> prospects = new ArrayList<>();
    for (int column : game.legalMoves()) {
      Optional<Proof> proof = immediateProof(game, column);
      OptionalDouble chance = OptionalDouble.empty();
      if (proof.isEmpty()) {
        // A selective search may rate mirror images apart, which would look like a difference.
        int score = scores[symmetric ? Math.min(column, scores.length - 1 - column) : column];
        if (game.rules().sides() == 2 && (Score.isWin(score) || Score.isLoss(score))) {
          proof = Optional.of(Proof.ofEnding(game, Score.isWin(score), Score.lastMove(score)));
        } else {
          chance = OptionalDouble.of(Score.winChance(score));
        }
      }
      prospects.add(
          new Prospect(
              first + column, OptionalInt.empty(), proof, chance, counts.get(first + column)));
    }
    return prospects;
  }

  /** A move that ends the game or lets the next seat end it. */
  private static Optional<Proof> immediateProof(Position game, int column) {
    Position after = game.play(column);
    if (after.isOver()) {
      return Optional.of(
          after.hasWon(game.seatToMove()) ? new Proof(Outcome.WIN, 1) : new Proof(Outcome.DRAW, 0));
    }
    boolean loses = after.winningMoves(after.seatToMove()).length > 0;
    return loses ? Optional.of(new Proof(Outcome.LOSS, 1)) : Optional.empty();
  }

  private static boolean isSymmetric(Position game) {
    int last = game.rules().width() - 1;
    for (int column = 0; column <= last; column++) {
      for (int row = 0; row < game.height(column); row++) {
        if (game.seatAt(column, row) != game.seatAt(last - column, row)) {
          return false;
        }
      }
    }
    return true;
  }

  private Search searchFor(Rules rules) {
    if (search == null || !rules.equals(searchRules)) {
      search = new Search(rules, evaluation.get());
      searchRules = rules;
    }
    return search;
  }
}
