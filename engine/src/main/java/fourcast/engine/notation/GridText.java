package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the forms of a grid apart. It is asked only about text that is no legal list of moves. */
final class GridText {
  private static final Pattern BOARD_FIELD =
      Pattern.compile("\\bboard[\"']?\\s{0,9}[:=]\\s{0,9}\\[", Pattern.CASE_INSENSITIVE);

  private GridText() {}

  /**
   * The seat in each cell, as {@link Grid} takes it; empty if the text is not meant as a grid.
   *
   * @throws BadInputException if it is meant as one, but is not one of this board
   */
  static Optional<IntBinaryOperator> read(Rules rules, String text) {
    String grid = boardField(text).strip();
    return KaggleBoard.read(rules, grid)
        .or(() -> UciRow.read(rules, grid))
        .or(() -> DrawnBoard.read(rules, grid));
  }

  static BadInputException wrongCount(Rules rules, String form, int cells) {
    return new BadInputException(
        "%s has %d cells on a %dx%d board, not %d: for another board, add --size"
            .formatted(form, rules.cells(), rules.width(), rules.height(), cells));
  }

  static BadInputException wrongSize(Rules rules, int width, int height) {
    return new BadInputException(
        "the grid is %dx%d, but the board is %dx%d: give every cell, or add --size"
            .formatted(width, height, rules.width(), rules.height()));
  }

  /** The value of {@code board} in an observation as JSON or Python prints it, else the text. */
  private static String boardField(String text) {
    Matcher field = BOARD_FIELD.matcher(text);
    if (!field.find()) {
      if (text.stripLeading().startsWith("{")) {
        throw new BadInputException("the object has no \"board\" with a list of cells");
      }
      return text;
    }
    int end = field.end();
    for (int depth = 1; depth > 0 && end < text.length(); end++) {
      depth += text.charAt(end) == '[' ? 1 : text.charAt(end) == ']' ? -1 : 0;
    }
    return text.substring(field.end() - 1, end);
  }
}
