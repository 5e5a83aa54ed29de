package fourcast.engine.match;

/** The challenger's scores in a sequential test, by pairs of games. */
final class Evidence {
  // The variance starts as if from some pairs of coin tosses. Without them, a few equal results
  // in a row would look like certainty.
  private static final int PRIOR_PAIRS = 8;
  private static final double PRIOR_VARIANCE = 0.125;

  private Standing standing = Standing.NONE;
  private double firstOfPair;
  private int pairs;
  private double sum;
  private double sumOfSquares;

  void add(Standing game) {
    standing = standing.plus(game);
    if (standing.games() % 2 == 1) {
      firstOfPair = game.points();
      return;
    }
    double score = (firstOfPair + game.points()) / 2;
    pairs++;
    sum += score;
    sumOfSquares += score * score;
  }

  Standing standing() {
    return standing;
  }

  /** The log of how much likelier the scores are under {@code high}, by a normal approximation. */
  double logRatio(double low, double high) {
    if (pairs == 0) {
      return 0;
    }
    double spread = sumOfSquares - sum * sum / pairs;
    double variance = (spread + PRIOR_PAIRS * PRIOR_VARIANCE) / (pairs + PRIOR_PAIRS);
    return (high - low) * (sum - pairs * (low + high) / 2) / variance;
  }
}
