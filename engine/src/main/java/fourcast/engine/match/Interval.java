package fourcast.engine.match;

import java.util.Locale;

/** A measured share from 0 to 1, and the range in which the true one lies with 95% confidence. */
public record Interval(double share, double low, double high) {
  private static final double Z = 1.959964;

  /**
   * Wilson's interval, which stays honest near 0 and 1 and for few trials. Half points vary less
   * than whole ones, so with draws it is a little wider than it need be.
   */
  public static Interval of(double points, long trials) {
    if (trials == 0) {
      return new Interval(0, 0, 1);
    }
    double share = points / trials;
    double pull = Z * Z / trials;
    double centre = (share + pull / 2) / (1 + pull);
    double radius = Math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return new Interval(
        share, points == 0 ? 0 : centre - radius, points == trials ? 1 : centre + radius);
  }

  /** Such as "62.5% (57.7% to 67.1%)". */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%.1f%% (%.1f%% to %.1f%%)", 100 * share, 100 * low, 100 * high);
  }
}
