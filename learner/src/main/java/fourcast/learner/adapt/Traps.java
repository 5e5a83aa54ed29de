package fourcast.learner.adapt;

import fourcast.book.scores.ExactScores;
import fourcast.engine.rules.Position;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Score;
import fourcast.engine.search.Search;
import fourcast.learner.opponent.Profile;
import java.util.Arrays;
import java.util.function.Function;

/**
 * The choice among moves that all lose, or all draw, in a game of two: the one with the most points
 * to expect from this person's likely replies.
 */
final class Traps {
  /** A threat is gone once it is blocked, so a faint hope is no reason to leave the best move. */
  private static final double BEST_BONUS = 0.01;

  /** With no more empty cells than this, solving every reply to every move is quick. */
  private static final int MOST_CELLS_TO_SOLVE = 28;

  private Traps() {}

  /** One of the columns in the bit mask. The replies are solved, or early on, searched. */
  static int bySolver(
      Position position,
      int columns,
      int best,
      Profile profile,
      ExactScores solver,
      Search search,
      Limits limits) {
    if (position.rules().cells() - position.ply() > MOST_CELLS_TO_SOLVE) {
      return bySearch(position, columns, best, profile, search, limits);
    }
    return choose(
        position,
        columns,
        best,
        profile,
        next ->
            Arrays.stream(solver.outcomeColumns(next))
                .mapToDouble(sign -> (sign + 1) / 2.0)
                .toArray());
  }

  /** One of the columns in the bit mask. The searches share the time, and half of the nodes. */
  static int bySearch(
      Position position, int columns, int best, Profile profile, Search search, Limits limits) {
    int width = position.rules().width();
    Limits each =
        new Limits(
            Math.max(1, limits.depth() - 1),
            shareOf(limits.nodes(), 2 * width),
            shareOf(limits.nanos(), width),
            limits.watcher());
    return choose(
        position,
        columns,
        best,
        profile,
        next ->
            Arrays.stream(search.scoreColumns(next, each)).mapToDouble(Score::winChance).toArray());
  }

  private static long shareOf(long limit, int parts) {
    return limit == Long.MAX_VALUE ? limit : limit / parts + 1;
  }

  /** The judge gives, for a position, its mover's share of the points after each column. */
  private static int choose(
      Position position,
      int columns,
      int best,
      Profile profile,
      Function<Position, double[]> judge) {
    int chosen = best;
    double most = 0;
    for (int column : position.legalMoves()) {
      if ((columns >> column & 1) == 0) {
        continue;
      }
      Position next = position.play(column);
      double expected = column == best ? BEST_BONUS : 0;
      // A move after which they can win at once is no trap, but a gift that they might overlook.
      if (!next.isOver() && next.winningMoves(next.seatToMove()).length == 0) {
        double[] chances = profile.predict(next);
        double[] theirShares = judge.apply(next);
        for (int reply : next.legalMoves()) {
          expected += chances[reply] * (1 - theirShares[reply]);
        }
      }
      if (expected > most) {
        most = expected;
        chosen = column;
      }
    }
    return chosen;
  }
}
