package fourcast.book.scores;

import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.solver.ExactScore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays by exact scores: the fastest win, the slowest loss, and any of equal moves. */
public final class PerfectPlayer implements Player {
  private final ExactScores scores;
  private final RandomGenerator random;

  /** On a split board, the scores are those of a half's rules. */
  public PerfectPlayer(ExactScores scores, RandomGenerator random) {
    this.scores = scores;
    this.random = random;
  }

  // The first best move in a random order is a fair pick, and spares solving the columns after it.
  @Override
  public int choose(Position position) {
    Position game = position.half(position.seatToMove());
    int best = scores.score(game);
    List<Integer> columns = new ArrayList<>();
    for (int column : game.legalMoves()) {
      columns.add(column);
      Collections.swap(columns, columns.size() - 1, random.nextInt(columns.size()));
    }
    for (int column : columns) {
      if (keeps(best, game.play(column))) {
        return position.rules().firstColumn(position.seatToMove()) + column;
      }
    }
    throw new IllegalStateException("no move of " + game + " has its score, " + best);
  }

  private boolean keeps(int best, Position after) {
    if (after.isOver()) {
      return -scores.score(after) == best;
    }
    // A win in one needs no look at the other moves, and an outcome is cheaper than a score.
    boolean winsAtOnce = best == ExactScore.ofWin(after, after.ply());
    return !winsAtOnce
        && (best < 0 || -scores.outcome(after) == Integer.signum(best))
        && (best == 0 || -scores.score(after) == best);
  }
}
