package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;

/** A list of numbers, row by row from the top: 0 for an empty cell, else the seat. */
final class KaggleBoard {
  private static final Pattern LIST = Pattern.compile("[\\[\\],.\\s\\d-]+");
  private static final Pattern BARE = Pattern.compile("[, \\t\\d]+");
  private static final Pattern GAP = Pattern.compile("[\\[\\],\\s]+");
  private static final Pattern BETWEEN_ROWS = Pattern.compile("][,\\s]*+\\[");
  private static final Pattern CELL = Pattern.compile("\\d(\\.0*)?");

  private KaggleBoard() {}

  static Optional<IntBinaryOperator> read(Rules rules, String text) {
    boolean bracketed = text.startsWith("[") && LIST.matcher(text).matches();
    if (!bracketed && !BARE.matcher(text).matches()) {
      return Optional.empty();
    }
    List<String> cells = cells(text);
    if (!bracketed && cells.size() == 1) {
      cells = List.of(cells.get(0).split(""));
    }
    if (!bracketed && !cannotBeMoves(rules, cells)) {
      return Optional.empty();
    }
    requireSize(rules, BETWEEN_ROWS.split(text, -1), cells.size());
    int[] seats = cells.stream().mapToInt(KaggleBoard::seat).toArray();
    return Optional.of((column, row) -> seats[(rules.height() - 1 - row) * rules.width() + column]);
  }

  /** So that a list of moves with a slip in it is neither read nor refused as a grid. */
  private static boolean cannotBeMoves(Rules rules, List<String> cells) {
    long zeros = cells.stream().filter("0"::equals).count();
    if (cells.size() != rules.cells()) {
      return zeros > 2L * rules.height();
    }
    return zeros > rules.height() + 1 || cells.stream().distinct().count() < rules.width() - 1;
  }

  private static void requireSize(Rules rules, String[] rows, int cells) {
    if (rows.length == 1 && cells != rules.cells()) {
      throw GridText.wrongCount(rules, "a Kaggle board", cells);
    }
    for (int row = 0; row < rows.length && rows.length > 1; row++) {
      int width = cells(rows[row]).size();
      if (width != rules.width() || rows.length != rules.height()) {
        throw GridText.wrongSize(rules, width, rows.length);
      }
    }
  }

  private static List<String> cells(String text) {
    return Arrays.stream(GAP.split(text, -1)).filter(cell -> !cell.isEmpty()).toList();
  }

  private static int seat(String cell) {
    if (!CELL.matcher(cell).matches()) {
      throw new BadInputException(
          Excerpt.of(cell) + " is not a cell of a Kaggle board: 0 is empty, and 1 the first seat");
    }
    return cell.charAt(0) - '1';
  }
}
