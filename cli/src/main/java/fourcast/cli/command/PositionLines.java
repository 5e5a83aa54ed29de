package fourcast.cli.command;

import fourcast.cli.terminal.Console;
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
    /** {@code text} is the position as the user wrote it, or "start" for an empty line. */
    void handle(String text, Position position) throws IOException;
  }

  private PositionLines() {}

  /**
   * Handles the argument or, without one, each line {@code POS} or {@code POS SCORE}. A bad line is
   * reported and the rest go on.
   *
   * @return the exit status
   */
  public static int forEach(
      @Nullable String argument, PositionOptions options, Console console, Handler handler)
      throws IOException {
    Rules rules = options.rules();
    if (argument != null) {
      handler.handle(echo(argument), Notation.parse(rules, argument, options.zeroBased()));
      return Subcommand.OK;
    }
    if (console.environment().inputIsTerminal()) {
      console.note("Type a position on each line. Ctrl-D ends.");
    }
    int status = Subcommand.OK;
    for (long number = 1; ; number++) {
      try {
        String line = console.readLine();
        if (line == null) {
          return status;
        }
        String text = positionField(line);
        handler.handle(echo(text), Notation.parse(rules, text, options.zeroBased()));
        console.out().flush();
      } catch (BadInputException e) {
        console.error("line " + number + ": " + e.getMessage());
        status = Subcommand.BAD_INPUT;
      }
    }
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
    List<String> fields = fields(line);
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

  private static String echo(String text) {
    return text.isBlank() ? "start" : text.strip();
  }
}
