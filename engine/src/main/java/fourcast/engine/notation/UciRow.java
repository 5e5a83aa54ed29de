package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;

/** A row of the UCI set: x, o or b (blank) for each cell, column by column from the bottom. */
final class UciRow {
  private static final Pattern GAP = Pattern.compile("[,;\"' \\t]+");
  private static final Set<String> CELLS = Set.of("x", "o", "b");
  private static final Set<String> OUTCOMES = Set.of("win", "loss", "draw");

  /** Fewer are more likely a slip in a list of moves, where b and o are columns. */
  private static final int FEWEST_CELLS = 12;

  private UciRow() {}

  static Optional<IntBinaryOperator> read(Rules rules, String text) {
    if (text.lines().count() > 1 || text.contains("/")) {
      return Optional.empty();
    }
    List<String> cells = new ArrayList<>(List.of(GAP.split(text.toLowerCase(Locale.ROOT), -1)));
    cells.removeIf(String::isEmpty);
    if (!cells.isEmpty() && OUTCOMES.contains(cells.get(cells.size() - 1))) {
      cells.remove(cells.size() - 1);
    }
    long known = cells.stream().filter(CELLS::contains).count();
    if (known < FEWEST_CELLS || known < cells.size() * 0.9) {
      return Optional.empty();
    } else if (cells.size() != rules.cells()) {
      throw GridText.wrongCount(rules, "a UCI row", cells.size());
    }
    int[] seats = cells.stream().mapToInt(UciRow::seat).toArray();
    return Optional.of((column, row) -> seats[column * rules.height() + row]);
  }

  private static int seat(String cell) {
    return switch (cell) {
      case "x" -> 0;
      case "o" -> 1;
      case "b" -> Position.EMPTY;
      default -> throw new BadInputException(Excerpt.of(cell) + " is not a cell: x, o or b");
    };
  }
}
