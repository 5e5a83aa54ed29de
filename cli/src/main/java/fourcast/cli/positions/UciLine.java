package fourcast.cli.positions;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.notation.Grid;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.Collections;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** A row of the UCI set: x, o or b for each cell, column by column, then x's outcome. */
final class UciLine {
  private static final Pattern START = Pattern.compile("(?i)(\"?[xob]\"? *[,;\t] *){8}");

  private UciLine() {}

  /** Eight such cells in a row cannot be mistaken for moves in letters on a 7x6 board. */
  static boolean matches(String line) {
    return START.matcher(line).lookingAt();
  }

  static TestPosition parse(int number, String line, Rules rules) {
    String[] fields =
        Collections.list(new StringTokenizer(line, PositionFile.SEPARATORS)).toArray(new String[0]);
    if (fields.length != rules.cells() + 1) {
      throw new BadInputException(
          "a UCI row has "
              + rules.cells()
              + " cells and an outcome, not "
              + fields.length
              + " fields");
    }
    Position position =
        Grid.toPosition(rules, (column, row) -> seat(fields[column * rules.height() + row]));
    int first = MovesLine.outcome(fields[rules.cells()]);
    return new TestPosition(
        number, position, Truth.outcomes(position.seatToMove() == 0 ? first : -first));
  }

  private static int seat(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "x" -> 0;
      case "o" -> 1;
      case "b" -> Position.EMPTY;
      default -> throw new BadInputException(Excerpt.of(cell) + " is not a cell: x, o or b");
    };
  }
}
