package fourcast.engine.match;

/** The challenger's scores in a sequential test, by trials of one game from each seat. */
final class Evidence {
  // The variance starts as if from some trials of coin tosses. Without them, a few equal results
  // in a row would look like certainty.
  private static final int PRIOR_TRIALS = 8;
  private static final double PRIOR_VARIANCE = 0.125;

  private Standing standing = Standing.NONE;
  private final int gamesPerTrial;
  private double pointsOfTrial;
  private int trials;
  private double sum;
  private double sumOfSquares;

  Evidence(int gamesPerTrial) {
    this.gamesPerTrial = gamesPerTrial;
  }

  void add(Standing game) {
    standing = standing.plus(game);
    pointsOfTrial += game.points();
    if (standing.games() % gamesPerTrial != 0) {
      return;
    }
    double score = pointsOfTrial / gamesPerTrial;
    pointsOfTrial = 0;
    trials++;
    sum += score;
    sumOfSquares += score * score;
  }

  Standing standing() {
    return standing;
  }

  /** The log of how much likelier the scores are under {@code high}, by a normal approximation. */
  double logRatio(double low, double high) {
    if (trials == 0) {
      return 0;
    }
    double spread = sumOfSquares - sum * sum / trials;
    double variance = (spread + PRIOR_TRIALS * PRIOR_VARIANCE) / (trials + PRIOR_TRIALS);
    return (high - low) * (sum - trials * (low + high) / 2) / variance;
  }
}
