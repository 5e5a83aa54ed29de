package fourcast.learner.coach;

import fourcast.book.Outcome;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Score;
import fourcast.engine.search.Search;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Judges a move by a search of every column to one depth, where the solver does not reach. */
final class Estimator {
  /** With more than two sides, a score counts this many times less towards a guess. */
  private static final int CROWD_DOUBT = 4;

  /** Only a proof is worth all of the points, or none. */
  private static final double LEAST_DOUBT = 0.01;

  private final Search search;

  Estimator(Rules rules, Evaluation evaluation) {
    search = new Search(rules, evaluation);
  }

  /**
   * Judges the move.
   *
   * @param hindsight what the look at the next position proved of it, which may lie beyond this one
   */
  Assessment assess(Position before, int column, @Nullable Value hindsight, Limits limits) {
    int[] scores = search.estimateColumns(before, limits);
    if (before.rules().sides() > 2) {
      centre(scores);
    }
    Map<Integer, Value> values = new TreeMap<>();
    for (int legal : before.legalMoves()) {
      values.put(legal, valueOf(before, legal, scores[legal]));
    }
    Value played = valueOf(before, column, scores[column]);
    if (hindsight != null && hindsight.isProven() && (hindsight.isExact() || !played.isProven())) {
      played = hindsight;
      values.put(column, played);
    }
    Value best = Collections.max(values.values(), Comparator.comparingDouble(Value::rank));
    List<Integer> bestColumns =
        values.entrySet().stream()
            .filter(entry -> entry.getValue().rank() == best.rank())
            .map(Map.Entry::getKey)
            .toList();
    values.remove(column);
    boolean othersLose = values.values().stream().allMatch(Estimator::losesAtOnce);
    boolean certain =
        othersLose
            || (played.isExact() && values.values().stream().allMatch(Value::isExact))
            || (best.outcome() == Outcome.WIN
                && played.isProven()
                && (best.moves() == 1 || played.outcome() != Outcome.WIN));
    boolean onlyMove = othersLose && !values.isEmpty() && played.isProven() && played.share() > 0;
    return new Assessment(played, best, bestColumns, !certain, onlyMove);
  }

  /**
   * Against rivals who are taken to unite, every position scores as hopeless. Only the differences
   * between moves mean something, so the best undecided one is made even.
   */
  private static void centre(int[] scores) {
    int best = Arrays.stream(scores).filter(Estimator::isUndecided).max().orElse(0);
    Arrays.setAll(
        scores, i -> isUndecided(scores[i]) ? (scores[i] - best) / CROWD_DOUBT : scores[i]);
  }

  private static boolean isUndecided(int score) {
    return score != Score.NONE && !Score.isWin(score) && !Score.isLoss(score);
  }

  private static boolean losesAtOnce(Value value) {
    return value.outcome() == Outcome.LOSS && value.moves() == 1;
  }

  private static Value valueOf(Position before, int column, int score) {
    Position after = before.play(column);
    if (after.isOver()) {
      return after.hasWon(before.seatToMove()) ? Value.win(1, true) : Value.DRAW;
    } else if (after.winningMoves(after.seatToMove()).length > 0) {
      return Value.loss(1, true);
    } else if (before.rules().sides() == 2 && (Score.isWin(score) || Score.isLoss(score))) {
      // With more sides the search assumes that the rivals unite, which proves nothing.
      int moves = (Score.lastMove(score) - before.ply() + 1) / 2;
      return Score.isWin(score) ? Value.win(moves, false) : Value.loss(moves, false);
    }
    return Value.guess(Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, Score.winChance(score))));
  }
}
