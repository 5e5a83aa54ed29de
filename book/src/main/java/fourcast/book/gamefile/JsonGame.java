package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.engine.rules.BadInputException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A game as {@link GameJson} writes it, or an object whose keys are a table's headings. */
final class JsonGame implements JsonLayout {
  @Override
  public List<String> keys() {
    List<String> keys = new ArrayList<>(List.of("rules", "winners", "finished"));
    for (Column column : Column.values()) {
      keys.add(column.heading());
    }
    return keys;
  }

  @Override
  public boolean recognises(JsonValue object) {
    return object.get("moves").exists();
  }

  @Override
  public GameRecord read(JsonValue object, FileDefaults defaults) {
    Map<Column, String> row = new EnumMap<>(Column.class);
    for (Column column : Column.values()) {
      JsonValue rule = object.get("rules").get(column.heading());
      JsonValue value = rule.exists() ? rule : object.get(column.heading());
      row.put(column, value.array() == null ? value.text(column.heading()) : list(column, value));
    }
    List<JsonValue> names = object.get("players").items();
    if (names.size() > Column.NAMES.size()) {
      throw new BadInputException(names.size() + " players are named, and a game has at most 4");
    }
    for (int seat = 0; seat < names.size(); seat++) {
      row.put(Column.NAMES.get(seat), names.get(seat).text("a name"));
    }
    if (row.getOrDefault(Column.RESULT, "").isEmpty()) {
      row.put(Column.RESULT, result(object));
    }
    return GameRow.read(row, defaults);
  }

  /** The cell that a table would have for this list. */
  private static String list(Column column, JsonValue list) {
    int size = list.items().size();
    return switch (column) {
      case MOVES -> "[" + joined(list, ",", "a move") + "]";
      case PERSON_SEATS -> size == 0 ? "none" : joined(list, "+", "a seat");
      case PLAYERS -> size < 2 ? "" : Integer.toString(size);
      default -> list.text(column.heading());
    };
  }

  private static String result(JsonValue object) {
    String finished = object.get("finished").text("finished");
    JsonValue winners = object.get("winners");
    if (finished.equalsIgnoreCase("false") || !winners.exists()) {
      return "";
    } else if (winners.array() == null) {
      return winners.text("winners");
    } else if (winners.items().isEmpty()) {
      return finished.equalsIgnoreCase("true") ? "draw" : "";
    }
    return joined(winners, "+", "a winner");
  }

  private static String joined(JsonValue list, String separator, String what) {
    return list.items().stream()
        .map(item -> item.isWord() ? item.text(what) : Integer.toString(item.wholeNumber(what)))
        .collect(Collectors.joining(separator));
  }
}
