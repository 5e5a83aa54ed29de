package fourcast.cli.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The mean of independent shares, and half the width of its 95% interval. */
record Mean(double value, double margin) {
  static Mean of(double[] values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return new Mean(mean, 1.96 * Math.sqrt(squares / (values.length - 1) / values.length));
  }

  /** Of the first less the second, pair by pair. */
  static Mean ofDifferences(double[] first, double[] second) {
    return of(IntStream.range(0, first.length).mapToDouble(i -> first[i] - second[i]).toArray());
  }

  /** Of independent means, each with the same weight. */
  static Mean average(List<Mean> means) {
    double squares = means.stream().mapToDouble(mean -> mean.margin * mean.margin).sum();
    return new Mean(
        means.stream().mapToDouble(Mean::value).sum() / means.size(),
        Math.sqrt(squares) / means.size());
  }

  /** In percentage points. */
  String signed() {
    return String.format(Locale.ROOT, "%+.1f +/- %.1f", 100 * value, 100 * margin);
  }
}
