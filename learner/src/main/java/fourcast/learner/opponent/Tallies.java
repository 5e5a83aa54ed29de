package fourcast.learner.opponent;

/** Counts each {@link Habit} against what the average person would have done. */
final class Tallies {
  /** The favourite column has a slot for each column, from here. */
  private static final int COLUMNS = Habit.FAVOURITE_COLUMN.index();

  /** Everyone starts as if they had had this many chances, and been average. */
  private static final float AVERAGE_CHANCES = 4;

  /** Spreads the differences that occur over most of the range. */
  private static final float GAIN = 2.5f;

  /** What a game leaves of the ones before it. */
  private static final float KEPT = 0.95f;

  private final int[] times;
  private final int[] chances;
  private final double[] usual;
  private final double[] recentExcess;
  private final double[] recentChances;

  Tallies(int width) {
    times = new int[COLUMNS + width];
    chances = new int[times.length];
    usual = new double[times.length];
    recentExcess = new double[times.length];
    recentChances = new double[times.length];
  }

  Tallies(Tallies other) {
    times = other.times.clone();
    chances = other.chances.clone();
    usual = other.usual.clone();
    recentExcess = other.recentExcess.clone();
    recentChances = other.recentChances.clone();
  }

  /** Counts a move, given the average person's probabilities. */
  void count(Choices choices, long history, double[] average, int played) {
    for (int slot = 0; slot < times.length; slot++) {
      int showing =
          choices.legal()
              & (slot < COLUMNS
                  ? Habit.ALL.get(slot).columns(choices, history)
                  : 1 << (slot - COLUMNS));
      if (showing != 0 && showing != choices.legal()) {
        double expected = 0;
        for (int rest = showing; rest != 0; rest &= rest - 1) {
          expected += average[Integer.numberOfTrailingZeros(rest)];
        }
        int shown = showing >> played & 1;
        times[slot] += shown;
        chances[slot]++;
        usual[slot] += expected;
        recentExcess[slot] += shown - expected;
        recentChances[slot]++;
      }
    }
  }

  void fade() {
    for (int slot = 0; slot < times.length; slot++) {
      recentExcess[slot] *= KEPT;
      recentChances[slot] *= KEPT;
    }
  }

  /** From -1 to 1, and 0 for the average person. */
  float strength(Habit habit) {
    double excess = GAIN * excess(slot(habit));
    return (float) (excess / Math.sqrt(1 + excess * excess));
  }

  Tally tally(Habit habit) {
    int slot = slot(habit);
    return new Tally(times[slot], chances[slot], usual[slot]);
  }

  int favouriteColumn() {
    int best = COLUMNS;
    for (int slot = COLUMNS + 1; slot < times.length; slot++) {
      best = excess(slot) > excess(best) ? slot : best;
    }
    return best - COLUMNS;
  }

  private int slot(Habit habit) {
    return habit == Habit.FAVOURITE_COLUMN ? COLUMNS + favouriteColumn() : habit.index();
  }

  private double excess(int slot) {
    return recentExcess[slot] / (recentChances[slot] + AVERAGE_CHANCES);
  }
}
