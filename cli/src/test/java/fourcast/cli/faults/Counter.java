package fourcast.cli.faults;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts what a run saw, in rows of named figures. */
final class Counter {
  private final Map<String, Map<String, Long>> rows = new TreeMap<>();

  void add(String row, String what) {
    add(row, what, 1);
  }

  void add(String row, String what, long count) {
    rows.computeIfAbsent(row, any -> new TreeMap<>()).merge(what, count, Long::sum);
  }

  Map<String, Long> row(String row) {
    return rows.getOrDefault(row, Map.of());
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    rows.forEach(
        (row, counts) ->
            text.append(
                counts.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .map(count -> count.getKey() + " " + count.getValue())
                    .collect(Collectors.joining("; ", "  " + row + ": ", "\n"))));
    return text.toString();
  }
}
