package fourcast.learner.adapt;

import fourcast.engine.eval.Evaluator;
import fourcast.engine.rules.Position;
import fourcast.engine.search.Score;
import fourcast.engine.search.SearchResult;
import fourcast.engine.search.SecondLook;
import fourcast.learner.opponent.Profile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One choice between the search's move and others that are nearly as good, by the points that each
 * can expect against this opponent. All worths here are shares of a point, from 0 to 1.
 */
final class MoveChoice {
  /** What a move may lose against the best reply, for the sake of the worse ones. */
  private static final double TOLERANCE = 0.04;

  /** A glance at a reply is less sure than the search, so what it promises is discounted. */
  private static final double TRUST_IN_GLANCES = 0.5;

  /** What a move that there were no nodes for is taken to lose. */
  private static final double UNSEARCHED_COST = 0.25;

  /** The chance that an opponent loses a line again. */
  private static final double HOPE_OF_A_REPEAT = 0.7;

  /** What the book's move is given over the others. */
  private static final double BOOK_BONUS = 0.05;

  /**
   * In a lost position, what the slowest loss is worth: the opponent has more moves to get right.
   */
  private static final double LONGEST_DEFENCE = 0.05;

  /** A threat is gone once it is blocked, so a faint hope is no reason to leave the best move. */
  private static final double BEST_BONUS = 0.02;

  private final Position position;
  private final SearchResult best;
  private final SecondLook look;
  private final @Nullable Profile profile;
  private final long lastNode;
  private int repeatColumn = -1;
  private int bookColumn = -1;

  /** Without a profile, nothing is predicted. The choice may search half as much again. */
  MoveChoice(Position position, SearchResult best, SecondLook look, @Nullable Profile profile) {
    this.position = position;
    this.best = best;
    this.look = look;
    this.profile = profile;
    lastNode = best.nodes() + best.nodes() / 2;
  }

  void wonBeforeWith(int column) {
    repeatColumn = column;
  }

  void bookSuggests(int column) {
    bookColumn = column;
  }

  /** One of these columns. It gives up nothing that the search has proven. */
  int among(int columns) {
    if (!Score.isLoss(best.score())) {
      return amongNearBest(columns);
    }
    double[] worths = new double[position.rules().width()];
    worths[best.column()] = LONGEST_DEFENCE;
    return pick(columns & look.safeColumns(), worths, new double[worths.length][]);
  }

  private int amongNearBest(int columns) {
    double[] worths = new double[position.rules().width()];
    double[][] replies = new double[worths.length][];
    double bestWorth = Score.winChance(best.score());
    worths[best.column()] = bestWorth;
    int near = 1 << best.column();
    for (int rest = columns & look.safeColumns() & ~near; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      double hope = hope(column, replies);
      if (look.isRefuted(column) || (profile == null && hope == 0 && column != bookColumn)) {
        continue;
      }
      // The least worth at which the move could still be chosen.
      double least = (bestWorth - TOLERANCE - hope) / (1 - hope);
      int floor = best.isProven() ? best.score() - 1 : pointsFor(least);
      int score = look.scoreAbove(column, floor, lastNode - look.nodes());
      if (score > floor) {
        worths[column] = Score.winChance(score);
        near |= 1 << column;
      } else if (score == Score.NONE && !best.isProven() && bestWorth - UNSEARCHED_COST > least) {
        worths[column] = Math.max(0, bestWorth - UNSEARCHED_COST);
        near |= 1 << column;
      }
    }
    return pick(near, worths, replies);
  }

  private int pick(int columns, double[] worths, double[][] replies) {
    int chosen = best.column();
    if (Integer.bitCount(columns) < 2) {
      return chosen;
    }
    long nodesEach = (lastNode - look.nodes()) / Integer.bitCount(columns);
    // Glances help only if every move gets one, which needs a few nodes a reply.
    boolean glance = profile != null && nodesEach >= 3L * worths.length;
    double most = -1;
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      double expected = worths[column] + hope(column, replies) * (1 - worths[column]);
      expected += glance ? gainFromWorseReplies(column, worths[column], replies, nodesEach) : 0;
      expected += column == bookColumn ? BOOK_BONUS : 0;
      expected += column == best.column() ? BEST_BONUS : 0;
      if (expected > most) {
        most = expected;
        chosen = column;
      }
    }
    return chosen;
  }

  /** The chance, below 1, that the move wins whatever it is worth: by a blunder, or a repeat. */
  private double hope(int column, double[][] replies) {
    double hope = 0;
    for (int fatal = look.fatalReplies(column); fatal != 0; fatal &= fatal - 1) {
      hope += repliesTo(column, replies)[Integer.numberOfTrailingZeros(fatal)];
    }
    return Math.min(0.999, column == repeatColumn ? Math.max(hope, HOPE_OF_A_REPEAT) : hope);
  }

  private double gainFromWorseReplies(int column, double worth, double[][] replies, long nodes) {
    Optional<int[]> glanced = look.scoreReplies(column, nodes);
    int[] scores = glanced.orElse(new int[0]);
    // The reply that looks best is taken to be the one that holds the move to its worth.
    double held = 1;
    for (int score : scores) {
      held = score == Score.NONE ? held : Math.min(held, Score.winChance(score));
    }
    double gain = 0;
    for (int reply = 0; reply < scores.length; reply++) {
      if (scores[reply] != Score.NONE) {
        double better = Score.winChance(scores[reply]) - Math.max(held, worth);
        gain += repliesTo(column, replies)[reply] * Math.max(0, better);
      }
    }
    return TRUST_IN_GLANCES * gain;
  }

  /** The chance of each reply, predicted at most once. */
  private double[] repliesTo(int column, double[][] replies) {
    if (replies[column] == null) {
      replies[column] =
          profile == null ? new double[replies.length] : profile.predict(position.play(column));
    }
    return replies[column];
  }

  private static int pointsFor(double worth) {
    return worth <= 0
        ? -Evaluator.LIMIT
        : (int)
            Math.max(-Evaluator.LIMIT, Evaluator.POINTS_PER_LOGIT * Math.log(worth / (1 - worth)));
  }
}
