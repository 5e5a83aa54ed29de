package fourcast.engine.search;

import fourcast.engine.eval.Evaluator;
import fourcast.engine.eval.TermBoard;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;

/**
 * The tree for three or four sides: a position has a score for each seat, and each seat plays for
 * its own. Seats are numbered from the root's. Forced moves cost no depth.
 *
 * <p>Only safe moves are tried, so nobody hands the next seat a win by choice, and each block is
 * left to the seat that must make it. A rival who loses anyway does what is worst for the root's
 * seat, so that seat's win holds against any safe moves.
 */
final class MaxN extends Tree {
  /** Keeps the odds finite, and every estimate far from a proof. */
  static final double LEAST_CHANCE = 1e-9;

  private final List<Evaluator> views;
  private final TermBoard board;
  private final int seats;
  private final int cells;
  private final int draw;
  private final double[] chances;

  /** By ply and seat, the scores of the position that was last searched there. */
  private final int[][] scores;

  // The root asks twice about a good move, with two windows, and these scores need none.
  private int lastColumn;
  private int lastDepth;

  /** There is an evaluator for each seat. The first is the root's. */
  MaxN(Rules rules, List<Evaluator> views) {
    this.views = views;
    board = views.get(0).board();
    seats = views.size();
    cells = rules.cells();
    draw = points(1, seats - 1);
    chances = new double[seats];
    scores = new int[cells + 1][seats];
  }

  @Override
  void prepare(Position root, Limits limits) {
    lastColumn = -1;
    for (int seat = 0; seat < seats; seat++) {
      views.get(seat).board().set(root, (root.seatToMove() + seat) % seats);
      views.get(seat).evaluate();
    }
  }

  @Override
  int fullDepth() {
    return cells - board.ply();
  }

  @Override
  int scoreMove(int column, int depth, int alpha, int beta) {
    if (column != lastColumn || depth != lastDepth) {
      lastColumn = column;
      lastDepth = depth;
      visit(column, depth);
    }
    return scores[board.ply() + 1][0];
  }

  private void visit(int column, int depth) {
    if (mayEnter()) {
      for (int seat = 0; seat < seats; seat++) {
        views.get(seat).board().play(column);
      }
      search(depth);
      for (int seat = 0; seat < seats; seat++) {
        views.get(seat).board().undo();
      }
    }
  }

  /** The mover has no win at once, because the move before was safe. */
  private void search(int depth) {
    int ply = board.ply();
    int mover = board.colour();
    int safe = board.safeColumns();
    int[] best = scores[ply];
    boolean forced = Integer.bitCount(safe) == 1;
    if (safe == 0 && ply < cells) {
      Arrays.fill(best, -Score.winWith(ply + 2));
      best[(mover + 1) % seats] = Score.winWith(ply + 2);
    } else if (ply + 2 >= cells) {
      Arrays.fill(best, draw);
    } else if (depth == 0 && !forced) {
      evaluate(best);
    } else {
      for (int rest = safe; rest != 0 && !stopped(); rest &= rest - 1) {
        visit(Integer.numberOfTrailingZeros(rest), forced ? depth : depth - 1);
        if (rest == safe || prefers(mover, scores[ply + 1], best)) {
          System.arraycopy(scores[ply + 1], 0, best, 0, seats);
        }
      }
    }
  }

  private static boolean prefers(int mover, int[] one, int[] other) {
    boolean alike =
        one[mover] == other[mover]
            || (mover != 0 && Score.isLoss(one[mover]) && Score.isLoss(other[mover]));
    return alike ? one[0] < other[0] : one[mover] > other[mover];
  }

  /** Each seat's chance is scaled so that all add up to 1. */
  private void evaluate(int[] into) {
    double total = 0;
    for (int seat = 0; seat < seats; seat++) {
      chances[seat] = Score.winChance(views.get(seat).evaluate()) + LEAST_CHANCE;
      total += chances[seat];
    }
    for (int seat = 0; seat < seats; seat++) {
      into[seat] = points(chances[seat], total - chances[seat]);
    }
  }

  private static int points(double own, double others) {
    return (int) (Evaluator.POINTS_PER_LOGIT * Math.log(own / others));
  }
}
