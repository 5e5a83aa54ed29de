package fourcast.engine.search;

import fourcast.engine.eval.Evaluator;

/**
 * A preference among the moves at the root of a search. It costs no nodes, and never outweighs a
 * proven win or loss.
 *
 * @param order by column, what is added to a move's promise when the moves are first put in order
 * @param points by column, what is added to a move's score when moves are compared
 */
@SuppressWarnings("ArrayRecordComponent") // Made for one search, and never compared.
public record Leaning(int[] order, int[] points) {
  public static final Leaning NONE = new Leaning(new int[Integer.SIZE], new int[Integer.SIZE]);

  /** The score above which a column is preferred to the best one so far. */
  int toBeat(int best, int bestColumn, int column) {
    if (best == Score.NONE || Score.isProven(best)) {
      return best;
    }
    int bar = best + points[bestColumn] - points[column];
    return Math.max(-Evaluator.LIMIT - 1, Math.min(Evaluator.LIMIT, bar));
  }
}
