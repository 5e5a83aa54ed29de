package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.Origin;
import fourcast.book.Seat;
import fourcast.engine.rules.BadInputException;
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

  private GameRow() {}

  static GameRecord read(Map<Column, String> row, FileDefaults defaults) {
    Rules rules = RowRules.of(row, defaults.rules());
    return new GameRecord(
        MovesText.parse(value(row, Column.MOVES), rules, defaults.zeroBased()),
        seats(row, rules),
        DateText.normalise(value(row, Column.DATE), defaults.dateOrder()),
        ResultText.parse(value(row, Column.RESULT), rules),
        Origin.IMPORTED);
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
