package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.Origin;
import fourcast.book.Seat;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Makes a game of a row's cells. */
final class GameRow {
  /** Where a file does not say who is a person, all are but the programs that Fourcast knows. */
  private static final Pattern PROGRAM =
      Pattern.compile("(random|greedy|hand|net|perfect|ugi|level\\d+)(:.*)?");

  private GameRow() {}

  static GameRecord read(Map<Column, String> row, FileDefaults defaults) {
    Rules rules = RowRules.of(row, defaults.rules());
    // Any other origin may be a column of someone else's table, with a meaning of its own.
    boolean played = value(row, Column.ORIGIN).equalsIgnoreCase("played");
    return new GameRecord(
        MovesText.parse(value(row, Column.MOVES), rules, defaults.zeroBased()),
        seats(row, rules),
        DateText.normalise(value(row, Column.DATE), defaults.dateOrder()),
        ResultText.parse(value(row, Column.RESULT), rules),
        played ? Origin.PLAYED : Origin.IMPORTED,
        Cells.wholeNumber(Column.SET_UP_MOVES, value(row, Column.SET_UP_MOVES), 0));
  }

  private static List<Seat> seats(Map<Column, String> row, Rules rules) {
    Optional<List<Integer>> people = personSeats(value(row, Column.PERSON_SEATS), rules);
    List<Seat> seats = new ArrayList<>();
    for (Column column : Column.NAMES) {
      String name = row.getOrDefault(column, "");
      if (seats.size() < rules.players()) {
        boolean isPerson =
            people.isPresent()
                ? people.get().contains(seats.size())
                : !PROGRAM.matcher(name).matches();
        seats.add(new Seat(name, isPerson));
      } else if (!Cells.saysNothing(name)) {
        throw new BadInputException(
            "%s is named in a game of %d: add a players column, or --players"
                .formatted(column.heading(), rules.players()));
      }
    }
    return seats;
  }

  private static Optional<List<Integer>> personSeats(String cell, Rules rules) {
    if (cell.equalsIgnoreCase("none")) {
      return Optional.of(List.of());
    }
    Optional<List<Integer>> seats =
        SeatsText.parse(cell).filter(all -> all.stream().allMatch(seat -> seat < rules.players()));
    if (seats.isEmpty() && !Cells.saysNothing(cell)) {
      throw new BadInputException(
          "person_seats is seats of the game, such as 1+2, or none, not " + Excerpt.of(cell));
    }
    return seats;
  }

  private static String value(Map<Column, String> row, Column column) {
    return Cells.unwrapped(row.getOrDefault(column, ""));
  }
}
