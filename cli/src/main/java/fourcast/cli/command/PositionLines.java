package fourcast.cli.command;

import fourcast.cli.terminal.Console;
import fourcast.engine.notation.DrawnLine;
import fourcast.engine.notation.Notation;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The input of a command that answers for one position, or for each line of standard input. */
public final class PositionLines {
  /** What a command does with a position. A {@link BadInputException} fails that line alone. */
  public interface Handler {
    /** {@code text} is the position as the user wrote it, or its moves if that is not one line. */
    void handle(String text, Position position) throws IOException;
  }

  /** A drawing of the largest board, with a rule between its rows, has fewer. */
  private static final int MOST_DRAWN_LINES = 50;

  /** Fewer lines that look drawn are bad positions, each with its own cause. */
  private static final int FEWEST_DRAWN_LINES = 4;

  private final Rules rules;
  private final boolean zeroBased;
  private final Console console;
  private final Handler handler;

  /** The lines just before the current one, if they may be a drawn board. */
  private final List<String> drawing = new ArrayList<>();

  private int status = Subcommand.OK;

  private PositionLines(PositionOptions options, Console console, Handler handler) {
    this.rules = options.rules();
    this.zeroBased = options.zeroBased();
    this.console = console;
    this.handler = handler;
  }

  /**
   * Handles the argument or, without one, each line {@code POS} or {@code POS SCORE} and each drawn
   * board. A bad one is reported and the rest go on.
   *
   * @return the exit status
   */
  public static int forEach(
      @Nullable String argument, PositionOptions options, Console console, Handler handler)
      throws IOException {
    PositionLines input = new PositionLines(options, console, handler);
    if (argument != null) {
      input.handle(argument, input.parse(argument));
      return Subcommand.OK;
    }
    if (console.environment().inputIsTerminal()) {
      console.note("Type a position on each line. Ctrl-D ends.");
    }
    return input.readAll();
  }

  private int readAll() throws IOException {
    for (long number = 1; ; number++) {
      String line;
      try {
        line = console.readLine();
      } catch (BadInputException e) {
        endDrawing(number);
        report(number, e);
        continue;
      }
      if (line == null) {
        endDrawing(number);
        return status;
      }
      take(number, line);
    }
  }

  private void take(long number, String line) throws IOException {
    if (!drawing.isEmpty()) {
      if (continuesDrawing(line)) {
        drawing.add(line);
        return;
      }
      // An empty line that ends a drawing is not also the empty board.
      if (endDrawing(number) && line.isBlank()) {
        return;
      }
    }
    answer(number, line, true);
  }

  /** A row too many still belongs to the drawing, which else would pass for another board. */
  private boolean continuesDrawing(String line) {
    DrawnLine next = new DrawnLine(line);
    if (drawing.size() >= MOST_DRAWN_LINES || !next.fits(rules)) {
      return false;
    }
    List<DrawnLine> drawn = drawing.stream().map(DrawnLine::new).toList();
    if (drawn.stream().filter(row -> row.holdsCells(rules)).count() < rules.height()) {
      return true;
    }
    boolean labelled = drawn.get(drawn.size() - 1).mayBeLabels();
    return next.mayBeLabels() || !((labelled && next.holdsCells(rules)) || isPosition(line));
  }

  private boolean isPosition(String line) {
    try {
      parse(positionField(line));
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  /** Answers for the lines held back before this one, and tells whether they were a drawing. */
  private boolean endDrawing(long number) throws IOException {
    long first = number - drawing.size();
    boolean drawn = drawing.size() >= FEWEST_DRAWN_LINES;
    if (drawn) {
      String text = String.join("\n", drawing);
      try {
        handle(text, parse(text));
      } catch (BadInputException e) {
        report(first, e);
      }
    }
    for (int i = 0; i < drawing.size() && !drawn; i++) {
      answer(first + i, drawing.get(i), false);
    }
    drawing.clear();
    return drawn;
  }

  private void answer(long number, String line, boolean mayOpenDrawing) throws IOException {
    Position position = null;
    try {
      String text = positionField(line);
      position = parse(text);
      handle(text, position);
    } catch (BadInputException e) {
      if (position == null && mayOpenDrawing && new DrawnLine(line).opens(rules)) {
        drawing.add(line);
      } else {
        report(number, e);
      }
    }
  }

  private Position parse(String text) {
    return Notation.parse(rules, text, zeroBased);
  }

  private void handle(String text, Position position) throws IOException {
    String written = text.strip();
    boolean fitsALine =
        !written.isEmpty() && written.indexOf('\n') < 0 && written.indexOf('\r') < 0;
    handler.handle(fitsALine ? written : position.toString(), position);
    console.out().flush();
  }

  private void report(long number, BadInputException cause) {
    console.error("line " + number + ": " + cause.getMessage());
    status = Subcommand.BAD_INPUT;
  }

  /** The parts of a line that spaces or tabs separate. */
  public static List<String> fields(String line) {
    List<String> fields = new ArrayList<>();
    for (StringTokenizer tokens = new StringTokenizer(line, " \t\u00a0");
        tokens.hasMoreTokens(); ) {
      fields.add(tokens.nextToken());
    }
    return fields;
  }

  private static String positionField(String line) {
    // Brackets show where a Kaggle board ends, so it may have spaces.
    String text = line.strip();
    int end =
        text.startsWith("[") || text.startsWith("{")
            ? Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1
            : 0;
    List<String> fields = fields(text.substring(end));
    if (end > 0) {
      fields.add(0, text.substring(0, end));
    }
    if (fields.size() > 2 || (fields.size() == 2 && !isScore(fields.get(1)))) {
      throw new BadInputException(
          "a line is POS or POS SCORE: write the position without spaces (use commas)");
    }
    return fields.isEmpty() ? "" : fields.get(0);
  }

  private static boolean isScore(String field) {
    try {
      Integer.parseInt(field);
      return true;
    } catch (NumberFormatException e) {
      return false;
    }
  }
}
