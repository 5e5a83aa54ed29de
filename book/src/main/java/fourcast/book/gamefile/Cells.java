package fourcast.book.gamefile;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** The cells of a row, as spreadsheets and scripts write them. */
final class Cells {
  /**
   * Where a name would start a formula, or looks like one guarded. That may be in its middle, since
   * a spreadsheet that expects another separator cuts it there.
   */
  private static final Pattern FORMULA = Pattern.compile("((?:^|[,;])[ \"]*+)('*+[=+@＝＋＠－-])");

  private static final Pattern GUARDED = Pattern.compile("((?:^|[,;])[ \"]*+)'('*+[=+@＝＋＠－-])");

  private static final Pattern NUMBER = Pattern.compile("(\\d{1,4})(?:[.,]0+)?");

  private static final Set<String> NOTHING =
      Set.of("", "*", "?", "-", "--", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "\\n");

  private Cells() {}

  /** Whether the cell is one of the ways to say that a value is not known. */
  static boolean saysNothing(String cell) {
    return NOTHING.contains(cell.toLowerCase(Locale.ROOT));
  }

  /**
   * Without the {@code ="..."} or leading apostrophe that keeps a spreadsheet from converting it.
   */
  static String unwrapped(String cell) {
    if (cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"")) {
      return cell.substring(2, cell.length() - 1);
    }
    return cell.startsWith("'") ? cell.substring(1) : cell;
  }

  static int wholeNumber(Column column, String cell, int usual) {
    if (saysNothing(cell)) {
      return usual;
    }
    Matcher matcher = NUMBER.matcher(cell);
    if (!matcher.matches()) {
      throw new BadInputException(column.heading() + " is a whole number, not " + Excerpt.of(cell));
    }
    return Integer.parseInt(matcher.group(1));
  }

  static String guardName(String name) {
    return FORMULA.matcher(name).replaceAll("$1'$2");
  }

  static String unguardName(String cell) {
    return cell.indexOf('\'') < 0 ? cell : GUARDED.matcher(cell).replaceAll("$1$2");
  }

  static void print(CSVFormat format, Appendable out, Stream<String> cells) {
    try {
      format.printRecord(out, cells.toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
