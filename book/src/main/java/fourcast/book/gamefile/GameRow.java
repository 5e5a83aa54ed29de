package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.Origin;
import fourcast.book.Seat;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.notation.Notation;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes a game of a row's cells. */
final class GameRow {
  /** A file does not say who is a person, so all are but the programs that Fourcast knows. */
  private static final Pattern PROGRAM =
      Pattern.compile("(random|greedy|hand|net|perfect|ugi|level\\d+)(:.*)?");

  /** A spreadsheet keeps 15 digits of a number, and shows the rest as zeros or an exponent. */
  private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d+|[1-9]{15}0+");

  private GameRow() {}

  static GameRecord read(Map<Column, String> row, FileDefaults defaults) {
    Rules rules = RowRules.of(row, defaults.rules());
    return new GameRecord(
        position(value(row, Column.MOVES), rules, defaults.zeroBased()),
        seats(row, rules),
        DateText.normalise(value(row, Column.DATE), defaults.dateOrder()),
        ResultText.parse(value(row, Column.RESULT), rules),
        Origin.IMPORTED);
  }

  private static Position position(String moves, Rules rules, boolean zeroBased) {
    if (moves.isEmpty()) {
      throw new BadInputException("the moves are missing");
    }
    try {
      return Notation.parse(rules, moves, zeroBased);
    } catch (BadInputException e) {
      if (ROUNDED.matcher(moves).matches()) {
        throw new BadInputException(
            "a spreadsheet has rounded the moves to the number "
                + Excerpt.of(moves)
                + ": take them from the original again, into a column formatted as text");
      }
      throw e;
    }
  }

  private static List<Seat> seats(Map<Column, String> row, Rules rules) {
    List<Seat> seats = new ArrayList<>();
    for (Column column : Column.NAMES) {
      String name = Cells.unguardName(row.getOrDefault(column, ""));
      if (seats.size() < rules.players()) {
        seats.add(new Seat(name, !PROGRAM.matcher(name).matches()));
      } else if (!Cells.saysNothing(name)) {
        throw new BadInputException(
            "%s is named in a game of %d: add a players column, or --players"
                .formatted(column.heading(), rules.players()));
      }
    }
    return seats;
  }

  private static String value(Map<Column, String> row, Column column) {
    return Cells.unwrapped(row.getOrDefault(column, ""));
  }
}
