package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.StoredGame;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes games for a spreadsheet, in cells that it will not take for numbers, dates or truths. */
final class CsvWriter implements GameWriter {
  private final Appendable out;

  /**
   * Excel needs the mark to read UTF-8. For a script that does not expect one, it spoils only the
   * heading of the ids.
   */
  CsvWriter(Appendable out) {
    this.out = out;
    writeRow("\uFEFFid", Column::heading);
  }

  @Override
  public void write(StoredGame stored) {
    writeRow(stored.id(), column -> cell(stored.game(), column));
  }

  private void writeRow(String first, Function<Column, String> cells) {
    Cells.print(
        CSVFormat.RFC4180,
        out,
        Stream.concat(Stream.of(first), Arrays.stream(Column.values()).map(cells)));
  }

  private static String cell(GameRecord game, Column column) {
    if (column == Column.MOVES && game.position().ply() > 0) {
      return Arrays.stream(game.position().moves())
          .mapToObj(move -> Integer.toString(move + 1))
          .collect(Collectors.joining(" "));
    } else if (column == Column.RESULT && game.isFinished()) {
      return game.winners().isEmpty() ? "draw" : SeatsText.of(game.winners());
    } else if (column == Column.SPLIT) {
      return game.position().rules().split() ? "yes" : "no";
    }
    return GameFileWriter.cell(game, column);
  }
}
