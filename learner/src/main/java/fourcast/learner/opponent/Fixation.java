package fourcast.learner.opponent;

import java.util.Arrays;

/**
 * The odds, for each column, that the person plays it whatever the board looks like. Weights alone
 * would give the credit to stacking, and expect nothing of that column while it is empty.
 */
final class Fixation {
  private static final double LEAST_ODDS = 3e-5;

  /** Bounded, so that a few moves elsewhere undo it. */
  private static final double MOST_ODDS = 1e3;

  /** How often someone with a fixation follows it. */
  private static final double STRENGTH = 0.8;

  private final double[] odds;

  Fixation(int width) {
    odds = new double[width];
    Arrays.fill(odds, LEAST_ODDS);
  }

  Fixation(Fixation other) {
    odds = other.odds.clone();
  }

  /** Moves probability to the columns that the person may be fixed on. */
  void adjust(Choices choices, double[] probabilities) {
    double total = 1;
    double open = 0;
    for (int column = 0; column < odds.length; column++) {
      total += odds[column];
      open += choices.isLegal(column) ? odds[column] : 0;
    }
    double share = STRENGTH / total;
    for (int column = 0; column < odds.length; column++) {
      if (choices.isLegal(column)) {
        probabilities[column] = (1 - share * open) * probabilities[column] + share * odds[column];
      }
    }
  }

  /** Learns from a move that the average person would have made with this probability. */
  void learn(Choices choices, int played, double probability) {
    for (int column = 0; column < odds.length; column++) {
      if (choices.isLegal(column)) {
        double ratio = 1 - STRENGTH + (column == played ? STRENGTH / probability : 0);
        odds[column] = Math.max(LEAST_ODDS, Math.min(MOST_ODDS, odds[column] * ratio));
      }
    }
  }
}
