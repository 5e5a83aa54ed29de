package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.Seat;
import fourcast.book.StoredGame;
import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

/** Writes games as a tab-separated table that gives every rule, so an import needs no option. */
public final class GameFileWriter implements GameWriter {
  private static final CSVFormat FORMAT = CSVFormat.TDF.builder().setRecordSeparator('\n').get();

  private final Appendable out;

  /** Writes the header at once. */
  public GameFileWriter(Appendable out) {
    this.out = out;
    writeRow(Column::heading);
  }

  public void write(GameRecord game) {
    writeRow(column -> cell(game, column));
  }

  @Override
  public void write(StoredGame stored) {
    write(stored.game());
  }

  private void writeRow(Function<Column, String> cells) {
    Cells.print(FORMAT, out, Arrays.stream(Column.values()).map(cells));
  }

  static String cell(GameRecord game, Column column) {
    Rules rules = game.position().rules();
    return switch (column) {
      case MOVES -> game.position().toString();
      case PLAYER1, PLAYER2, PLAYER3, PLAYER4 -> name(game.seats(), Column.NAMES.indexOf(column));
      case RESULT -> ResultText.of(game);
      case DATE -> game.date();
      case SIZE -> rules.width() + "x" + rules.height();
      case CONNECT -> Integer.toString(rules.connect());
      case PLAYERS -> Integer.toString(rules.players());
      case TEAMS -> rules.teams().name().toLowerCase(Locale.ROOT);
      case SPLIT -> Boolean.toString(rules.split());
      case PERSON_SEATS -> personSeats(game.seats());
      case ORIGIN -> game.origin().name().toLowerCase(Locale.ROOT);
      case SET_UP_MOVES -> Integer.toString(game.setUpMoves());
    };
  }

  private static String personSeats(List<Seat> seats) {
    List<Integer> people =
        IntStream.range(0, seats.size()).filter(i -> seats.get(i).isPerson()).boxed().toList();
    return people.isEmpty() ? "none" : SeatsText.of(people);
  }

  private static String name(List<Seat> seats, int seat) {
    return seat < seats.size() ? Cells.guardName(seats.get(seat).name()) : "";
  }
}
