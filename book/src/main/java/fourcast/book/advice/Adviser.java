package fourcast.book.advice;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import fourcast.book.Counts;
import fourcast.book.Outcome;
import fourcast.book.advice.Advice.Source;
import fourcast.book.analogy.Analogy;
import fourcast.book.scores.ExactScores;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.search.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Finds the best move and the grounds for it. Games choose only where no proof does. */
public final class Adviser {
  /** With more free cells than this, a solve ends at once or not within seconds. */
  private static final int HOPELESS_CELLS = 36;

  private final Lookahead lookahead;
  private final @Nullable ExactScores exact;
  private final Duration solvingTime;

  /**
   * An adviser for one set of rules.
   *
   * @param evaluation asked for only if a search is needed
   * @param exact for one board of the rules, so for a half if it is split; null if none can be had
   */
  public Adviser(
      Supplier<Evaluation> evaluation,
      Limits limits,
      @Nullable ExactScores exact,
      Duration solvingTime,
      RandomGenerator random) {
    this.lookahead = new Lookahead(evaluation, limits, random);
    this.exact = exact;
    this.solvingTime = solvingTime;
  }

  /** Whether these counts are enough to choose a move by. */
  public static boolean favoursAMove(Position position, List<Counts> counts) {
    return counts.stream().anyMatch(new Statistics(position.rules())::speakFor);
  }

  /**
   * Advice for the seat to move.
   *
   * @param counts the library's, for each column
   * @param analogy heeded where neither a proof nor the counts choose, if the search agrees
   */
  public Advice advise(Position position, List<Counts> counts, Analogy analogy) {
    if (position.isOver()) {
      throw new BadInputException("the game is already over");
    }
    Position game = position.half(position.seatToMove());
    List<Prospect> prospects = survey(position, game, counts);
    Statistics statistics = new Statistics(position.rules());
    // Every choice below takes the earliest of equals.
    List<Prospect> moves = new ArrayList<>(prospects);
    int twiceCentre =
        2 * position.rules().firstColumn(position.seatToMove()) + game.rules().width() - 1;
    moves.sort(comparingInt(move -> Math.abs(2 * move.column() - twiceCentre)));
    moves.sort(comparingDouble(move -> -move.share()));

    List<Prospect> proven = provenBest(game, moves);
    if (!proven.isEmpty()) {
      Prospect best = statistics.favourite(proven).orElse(proven.get(0));
      return new Advice(
          best, best.score().isPresent() ? Source.SOLVED : Source.SEARCH, true, prospects);
    }
    List<Prospect> open = those(moves, move -> !move.isProven(Outcome.LOSS));
    boolean forced = open.size() == 1;
    Optional<Prospect> favourite = statistics.favourite(open);
    if (favourite.isPresent()) {
      return new Advice(favourite.get(), Source.STATISTICS, forced, prospects);
    }
    List<Prospect> promising = those(open, move -> !statistics.speakAgainst(move.counts()));
    if (promising.isEmpty()) {
      Prospect leastBad =
          Collections.max(open, comparingDouble(move -> statistics.rank(move.counts())));
      return new Advice(leastBad, Source.STATISTICS, forced, prospects);
    }
    Prospect own = promising.get(0);
    OptionalInt column = forced ? OptionalInt.empty() : analogy.move();
    for (Prospect move : promising) {
      if (column.equals(OptionalInt.of(move.column())) && isAsGood(position, move, own)) {
        return new Advice(move, Source.ANALOGY, false, prospects);
      }
    }
    return new Advice(own, Source.SEARCH, forced, prospects);
  }

  private static boolean isAsGood(Position position, Prospect move, Prospect own) {
    return Lookahead.leavesNoWin(position, move.column())
        && move.share() >= own.share() - Lookahead.ANALOGY_TOLERANCE;
  }

  private List<Prospect> survey(Position position, Position game, List<Counts> counts) {
    int first = position.rules().firstColumn(position.seatToMove());
    List<OptionalInt> scores = exactScores(game);
    List<Prospect> searched = null;
    List<Prospect> prospects = new ArrayList<>();
    for (int column : position.legalMoves()) {
      OptionalInt score = scores.get(column - first);
      if (score.isPresent()) {
        Optional<Proof> proof = Optional.of(Proof.ofScore(game, score.getAsInt()));
        prospects.add(
            new Prospect(column, score, proof, OptionalDouble.empty(), counts.get(column)));
      } else {
        searched = searched == null ? lookahead.survey(position, counts) : searched;
        prospects.add(searched.get(prospects.size()));
      }
    }
    return List.copyOf(prospects);
  }

  private List<OptionalInt> exactScores(Position game) {
    if (exact == null) {
      return Collections.nCopies(game.rules().width(), OptionalInt.empty());
    }
    boolean hopeless = game.rules().cells() - game.ply() > HOPELESS_CELLS;
    return exact.scoreColumnsWithin(game, hopeless ? solvingTime.dividedBy(5) : solvingTime);
  }

  /** The equal moves that proofs show to have the best outcome; none if they leave it open. */
  private List<Prospect> provenBest(Position game, List<Prospect> moves) {
    List<Prospect> wins = those(moves, move -> move.isProven(Outcome.WIN));
    if (!wins.isEmpty()) {
      int fastest = Collections.min(wins, comparingInt(Prospect::provenMoves)).provenMoves();
      return those(wins, move -> move.provenMoves() == fastest);
    }
    OptionalInt own = exact == null ? OptionalInt.empty() : exact.known(game);
    List<Prospect> keeping = those(moves, move -> own.isPresent() && move.score().equals(own));
    if (!keeping.isEmpty() || moves.stream().anyMatch(move -> move.proof().isEmpty())) {
      return keeping;
    }
    int slowest = Collections.max(moves, comparingInt(Prospect::provenMoves)).provenMoves();
    List<Prospect> draws = those(moves, move -> move.isProven(Outcome.DRAW));
    return draws.isEmpty() ? those(moves, move -> move.provenMoves() == slowest) : draws;
  }

  private static List<Prospect> those(List<Prospect> moves, Predicate<Prospect> wanted) {
    return moves.stream().filter(wanted).toList();
  }
}
