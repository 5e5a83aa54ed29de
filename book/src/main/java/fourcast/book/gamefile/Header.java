package fourcast.book.gamefile;

import fourcast.book.text.TableRow;
import fourcast.engine.rules.BadInputException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * How a table's rows are laid out.
 *
 * @param width the number of cells, known or not
 */
record Header(char delimiter, int width, Map<Column, Integer> places) {
  /** The header that this line is: one with a {@code moves} column, or two other known ones. */
  static Optional<Header> of(String line) {
    String lower = line.toLowerCase(Locale.ROOT);
    if (!lower.contains("moves") && !lower.contains("result") && !lower.contains("player1")) {
      return Optional.empty();
    }
    for (char delimiter : TableRow.DELIMITERS) {
      List<String> cells = TableRow.headings(line.replaceFirst("^#", ""), delimiter);
      Map<Column, Integer> places = new EnumMap<>(Column.class);
      for (int place = 0; place < cells.size(); place++) {
        String heading = cells.get(place);
        for (Column column : Column.values()) {
          if (column.heading().replace("_", "").equals(heading)
              && places.put(column, place) != null) {
            throw new BadInputException("the header has the column " + heading + " twice");
          }
        }
      }
      if (places.containsKey(Column.MOVES) || places.size() >= 2) {
        return Optional.of(new Header(delimiter, cells.size(), places));
      }
    }
    return Optional.empty();
  }

  /**
   * The row's cells by column, trimmed and with names unguarded; a column that it lacks is absent.
   */
  Map<Column, String> read(List<String> cells) {
    for (int extra = width; extra < cells.size(); extra++) {
      if (!cells.get(extra).isBlank()) {
        throw new BadInputException(
            "the row has %d cells under a header of %d: quote a cell that holds the separator"
                .formatted(cells.size(), width));
      }
    }
    Map<Column, String> row = new EnumMap<>(Column.class);
    places.forEach(
        (column, place) -> {
          if (place < cells.size()) {
            String cell = cells.get(place).strip();
            row.put(column, Column.NAMES.contains(column) ? Cells.unguardName(cell) : cell);
          }
        });
    return row;
  }
}
