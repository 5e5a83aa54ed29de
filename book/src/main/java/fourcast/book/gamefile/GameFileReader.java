package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.gamefile.TextLines.Line;
import fourcast.engine.rules.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Streams the games of a plain game file. A bad game costs only its own line. */
public final class GameFileReader {
  /** How many lines may stand above the header, or inside one quoted cell. */
  private static final int LOOKAHEAD = 50;

  /** Shorter "games" above a header are taken for words or numbers of its title. */
  private static final int SHORTEST_GAME = 7;

  private static final String PADDING = " \t,;|\"";

  /** Told of each line that holds no valid game. */
  public interface Problems {
    void report(long line, String cause);
  }

  private final TextLines lines;
  private final FileDefaults defaults;
  private @Nullable Header header;

  private GameFileReader(TextLines lines, FileDefaults defaults) {
    this.lines = lines;
    this.defaults = defaults;
  }

  /**
   * Reads to the end, and leaves the stream open.
   *
   * @throws BadInputException before any game, if this is no game file at all
   */
  public static void read(
      InputStream in, FileDefaults defaults, Consumer<GameRecord> games, Problems problems)
      throws IOException {
    GameFileReader reader = new GameFileReader(new TextLines(in), defaults);
    long headerLine = reader.findHeader();
    for (Line line = reader.lines.next(); line != null; line = reader.lines.next()) {
      boolean inTitle = line.number() < headerLine;
      GameRecord game = null;
      try {
        game = reader.game(line);
      } catch (BadInputException e) {
        if (!inTitle) {
          problems.report(line.number(), String.valueOf(e.getMessage()));
        }
      }
      if (game != null && !(inTitle && game.position().ply() < SHORTEST_GAME)) {
        games.accept(game);
      }
    }
  }

  /** The number of the header's line, or 0 if the file starts without one. */
  private long findHeader() throws IOException {
    List<Line> start = new ArrayList<>();
    for (Line line; start.size() < LOOKAHEAD && (line = lines.next()) != null; ) {
      start.add(line);
    }
    lines.giveBack(start);
    if (!start.isEmpty() && start.get(0).text().matches("\\s*(\\{.*|\\[\\s*(\\{.*)?)")) {
      throw new BadInputException("it is JSON, not a plain game file");
    }
    boolean lacksMoves = false;
    for (Line line : start) {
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
    if (line.isOverlong()) {
      throw new BadInputException("the line is longer than " + TextLines.LONGEST + " characters");
    }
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
      }
      throw e;
    }
  }

  private boolean takeAsHeader(Line line) {
    Header found = Header.of(line.text()).orElse(null);
    if (found == null || !found.places().containsKey(Column.MOVES)) {
      return false;
    }
    header = found;
    return true;
  }

  /** A quoted cell may run on over the next lines; if it never ends, they are rows of their own. */
  private List<String> cells(Line first, char delimiter) throws IOException {
    Optional<List<String>> cells = Cells.split(first.text(), delimiter);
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
    cells = open ? Optional.empty() : Cells.split(row.toString(), delimiter);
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
