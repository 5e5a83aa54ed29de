package fourcast.cli.players;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.search.Limits;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code option=value,...} part of a player. */
final class PlayerOptions {
  static final PlayerOptions NONE = new PlayerOptions(Map.of());

  private final Map<String, String> values;

  private PlayerOptions(Map<String, String> values) {
    this.values = values;
  }

  static PlayerOptions parse(String text, String kind, List<String> allowed) {
    Map<String, String> values = new HashMap<>();
    for (String pair : text.split(",", -1)) {
      String[] parts = pair.split("=", 2);
      String name = parts[0].strip().toLowerCase(Locale.ROOT);
      if (allowed.isEmpty()) {
        throw new BadInputException(kind + " takes no options");
      } else if (!allowed.contains(name)) {
        throw new BadInputException(
            "%s has no option %s: it takes %s"
                .formatted(kind, Excerpt.of(name), String.join(", ", allowed)));
      } else if (parts.length < 2 || parts[1].isBlank()) {
        throw new BadInputException(name + " needs a value, as in " + name + "=VALUE");
      } else if (values.put(name, parts[1].strip()) != null) {
        throw new BadInputException(name + " is given twice");
      }
    }
    return new PlayerOptions(values);
  }

  String name() {
    return values.getOrDefault("name", "");
  }

  /** The limits given, or if there are none, this many nodes. */
  Limits limits(long usualNodes) {
    String depth = values.get("depth");
    String nodes = values.get("nodes");
    String time = values.get("time");
    if (depth == null && nodes == null && time == null) {
      return Limits.NONE.withNodes(usualNodes);
    }
    Limits limits = Limits.NONE;
    if (depth != null) {
      limits = limits.withDepth((int) Math.min(count("depth", depth), Integer.MAX_VALUE));
    }
    if (nodes != null) {
      limits = limits.withNodes(count("nodes", nodes));
    }
    return time == null ? limits : limits.withTime(duration(time));
  }

  @Nullable Path model() {
    String file = values.get("model");
    try {
      return file == null ? null : Path.of(file);
    } catch (InvalidPathException e) {
      throw new BadInputException("model is not a file name: " + e.getReason());
    }
  }

  /** What a searching player has besides its search. */
  record Extras(boolean book, boolean adapt) {}

  Extras extras(boolean usual) {
    return new Extras(isOn("book", usual), isOn("adapt", usual));
  }

  private boolean isOn(String name, boolean usual) {
    String value = values.getOrDefault(name, usual ? "on" : "off");
    if (!value.equalsIgnoreCase("on") && !value.equalsIgnoreCase("off")) {
      throw new BadInputException(name + " is on or off, not " + Excerpt.of(value));
    }
    return value.equalsIgnoreCase("on");
  }

  private static long count(String name, String value) {
    if (!value.matches("0*[1-9][0-9]{0,17}")) {
      throw new BadInputException(name + " is a whole number above 0, not " + Excerpt.of(value));
    }
    return Long.parseLong(value);
  }

  private static Duration duration(String value) {
    Matcher matcher = Pattern.compile("([0-9]{1,9}(?:\\.[0-9]+)?) ?(ms|s)").matcher(value);
    if (!matcher.matches()) {
      throw new BadInputException("time is like 200ms or 2s, not " + Excerpt.of(value));
    }
    double nanosPerUnit = matcher.group(2).equals("s") ? 1e9 : 1e6;
    return Duration.ofNanos(Math.round(Double.parseDouble(matcher.group(1)) * nanosPerUnit));
  }
}
