package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.text.TableRow;
import fourcast.book.text.TextLines;
import fourcast.book.text.TextLines.Line;
import fourcast.engine.rules.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Streams the games of a plain game file. A bad game costs only its own line. */
final class PlainReader {
  /** How many lines may stand above the header, or inside one quoted cell. */
  private static final int LOOKAHEAD = 50;

  /** Shorter "games" above a header are taken for words or numbers of its title. */
  private static final int SHORTEST_GAME = 7;

  /** How many rows are searched for a date that shows whether the day comes first. */
  private static final int DATED_ROWS = 500;

  private static final Pattern NAMED_CELL = Pattern.compile("[\\t,;][ \"]*+\\p{L}{2}");
  private static final String PADDING = " \t,;|\"";

  private final TextLines lines;
  private final FileDefaults given;

  /** Those given, and what the rows under the header show. */
  private FileDefaults defaults;

  private @Nullable Header header;

  private PlainReader(TextLines lines, FileDefaults defaults) {
    this.lines = lines;
    this.given = defaults;
    this.defaults = defaults;
  }

  static void read(Source source) throws IOException {
    PlainReader reader = new PlainReader(new TextLines(source.text()), source.defaults());
    long headerLine = reader.findHeader();
    for (Line line = reader.lines.next(); line != null; line = reader.lines.next()) {
      boolean inTitle = line.number() < headerLine;
      GameRecord game = null;
      try {
        game = reader.game(line.checked());
      } catch (BadInputException e) {
        if (!inTitle) {
          source.problems().report(line.number(), String.valueOf(e.getMessage()));
        }
      }
      if (game != null && !(inTitle && game.position().ply() < SHORTEST_GAME)) {
        source.games().accept(game);
      }
    }
  }

  /** The number of the header's line, or 0 if the file starts without one. */
  private long findHeader() throws IOException {
    boolean lacksMoves = false;
    for (Line line : lines.peek(LOOKAHEAD)) {
      Header found = Header.of(line.text()).orElse(null);
      if (found != null && found.places().containsKey(Column.MOVES)) {
        return line.number();
      }
      lacksMoves |= found != null;
    }
    if (lacksMoves) {
      throw new BadInputException("its header has no column named moves");
    }
    return 0;
  }

  /** The game that starts on this line; null for a header, a comment or an empty row. */
  private @Nullable GameRecord game(Line line) throws IOException {
    String bare = withoutPadding(line.text());
    if (bare.isEmpty()
        || bare.startsWith("```")
        || (bare.startsWith("#") && header == null && takeAsHeader(line))) {
      return null;
    }
    try {
      if (header == null || header.width() == 1) {
        String moves = bare.startsWith("=") ? withoutPadding(bare.substring(1)) : bare;
        return bare.startsWith("#") ? null : GameRow.read(Map.of(Column.MOVES, moves), defaults);
      }
      List<String> cells = cells(line, header.delimiter());
      // A full row that starts with # is a game whose first cell is a name or a number.
      boolean comment = bare.startsWith("#") && cells.size() != header.width();
      return comment ? null : GameRow.read(header.read(cells), defaults);
    } catch (BadInputException e) {
      // Only now, so that a player named Moves makes no header. Joined files have several.
      if (takeAsHeader(line)) {
        return null;
      } else if (header == null && NAMED_CELL.matcher(bare).find()) {
        throw new BadInputException(e.getMessage() + "; a table needs a header that names 'moves'");
      }
      throw e;
    }
  }

  private boolean takeAsHeader(Line line) throws IOException {
    Header found = Header.of(line.text()).orElse(null);
    if (found == null || !found.places().containsKey(Column.MOVES)) {
      return false;
    } else if (header != null && found.places().size() == 1 && hasNumber(line, found)) {
      return false; // A bad game of a player named Moves.
    }
    header = found;
    if (given.dateOrder() == DateOrder.UNKNOWN) {
      DateOrder shown = DateText.orderShownBy(datesUnder(found));
      defaults = new FileDefaults(given.rules(), given.zeroBased(), shown);
    }
    return true;
  }

  private static boolean hasNumber(Line line, Header table) {
    return TableRow.headings(line.text(), table.delimiter()).stream()
        .anyMatch(cell -> !cell.isEmpty() && Character.isDigit(cell.charAt(0)));
  }

  /** Of the next rows, up to the header of a file that was joined on. */
  private List<String> datesUnder(Header table) throws IOException {
    Integer place = table.places().get(Column.DATE);
    if (place == null) {
      return List.of();
    }
    return lines.peek(DATED_ROWS).stream()
        .takeWhile(line -> !line.text().toLowerCase(Locale.ROOT).contains(Column.MOVES.heading()))
        .map(line -> TableRow.split(line.text(), table.delimiter()).orElse(List.of()))
        .filter(cells -> place < cells.size())
        .map(cells -> Cells.unwrapped(cells.get(place).strip()))
        .toList();
  }

  /** A quoted cell may run on over the next lines; if it never ends, they are rows of their own. */
  private List<String> cells(Line first, char delimiter) throws IOException {
    Optional<List<String>> cells = TableRow.split(first.text(), delimiter);
    if (cells.isPresent()) {
      return cells.get();
    }
    List<Line> taken = new ArrayList<>();
    StringBuilder row = new StringBuilder(first.text());
    boolean open = hasOddQuotes(first);
    for (Line next; open && taken.size() < LOOKAHEAD && (next = lines.next()) != null; ) {
      taken.add(next);
      row.append('\n').append(next.text());
      open = !hasOddQuotes(next);
    }
    cells = open ? Optional.empty() : TableRow.split(row.toString(), delimiter);
    if (cells.isEmpty()) {
      lines.giveBack(taken);
      throw new BadInputException("a quote is not closed at the end of its cell");
    }
    return cells.get();
  }

  private static boolean hasOddQuotes(Line line) {
    return line.text().chars().filter(c -> c == '"').count() % 2 == 1;
  }

  private static String withoutPadding(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && PADDING.indexOf(text.charAt(from)) >= 0) {
      from++;
    }
    while (from < to && PADDING.indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    return text.substring(from, to);
  }
}
