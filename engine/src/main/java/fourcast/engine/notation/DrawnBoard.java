package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** A board as Fourcast, other programs and people draw it: rows from the top, a mark a cell. */
final class DrawnBoard {
  /** Also a backslash and an n, as a shell passes a typed line break on. */
  private static final Pattern BETWEEN_ROWS = Pattern.compile("[\\r\\n/]|\\\\n|],\\s*+\\[");

  private static final int FEWEST_ROWS = 3;

  private DrawnBoard() {}

  static Optional<IntBinaryOperator> read(Rules rules, String text) {
    List<int[]> marks =
        rowLines(rules, text).stream().flatMap(line -> line.rows(rules).stream()).toList();
    if (marks.size() < FEWEST_ROWS) {
      return Optional.empty();
    }
    List<int[]> rows = withoutRowNumbers(rules, marks);
    requireSize(rules, rows);
    String discs = discsOf(rows);
    int[][] seats =
        rows.stream()
            .map(row -> Arrays.stream(row).map(mark -> seat(mark, discs)).toArray())
            .toArray(int[][]::new);
    return Optional.of((column, row) -> seats[rules.height() - 1 - row][column]);
  }

  /** Without the frame, the labels and any caption. */
  private static List<DrawnLine> rowLines(Rules rules, String text) {
    List<DrawnLine> lines = new ArrayList<>();
    for (String part : BETWEEN_ROWS.split(text, -1)) {
      DrawnLine line = new DrawnLine(part);
      if (line.holdsCells(rules)) {
        lines.add(line);
      }
    }
    if (lines.size() > rules.height() && lines.get(lines.size() - 1).mayBeLabels()) {
      lines.remove(lines.size() - 1);
    }
    if (lines.size() > rules.height() && lines.get(0).mayBeLabels()) {
      lines.remove(0);
    }
    if (lines.size() > rules.height() && lines.get(lines.size() - 1).isDashes()) {
      lines.remove(lines.size() - 1);
    }
    return lines;
  }

  /** Rows may be numbered on the left, up or down, from 0 or 1. */
  private static List<int[]> withoutRowNumbers(Rules rules, List<int[]> rows) {
    int last = rows.size() - 1;
    for (IntUnaryOperator numbering :
        List.<IntUnaryOperator>of(i -> i, i -> i + 1, i -> last - i, i -> last - i + 1)) {
      List<int[]> bare = new ArrayList<>();
      for (int[] row : rows) {
        String number = Integer.toString(numbering.applyAsInt(bare.size()));
        if (row.length != rules.width() + number.length()
            || !new String(row, 0, row.length).startsWith(number)) {
          break;
        }
        bare.add(Arrays.copyOfRange(row, number.length(), row.length));
      }
      if (bare.size() == rows.size()) {
        return bare;
      }
    }
    return rows;
  }

  private static void requireSize(Rules rules, List<int[]> rows) {
    int width = rows.get(0).length;
    for (int row = 1; row < rows.size(); row++) {
      if (rows.get(row).length != width) {
        throw new BadInputException(
            "the grid's rows differ: the top one has %d cells, and row %d from the top has %d"
                .formatted(width, row + 1, rows.get(row).length));
      }
    }
    if (width != rules.width() || rows.size() != rules.height()) {
      throw GridText.wrongSize(rules, width, rows.size());
    }
  }

  /** The marks for the seats: of all the ways to draw them, the one that most cells follow. */
  private static String discsOf(List<int[]> rows) {
    String best = "1234";
    long most = 0;
    for (String discs : DrawnLine.DISCS) {
      long count =
          rows.stream().flatMapToInt(Arrays::stream).filter(c -> discs.indexOf(c) >= 0).count();
      if (count > most) {
        best = discs;
        most = count;
      }
    }
    return best;
  }

  // Among letters a 0 could be meant as an O, so it is empty only among digits.
  private static int seat(int mark, String discs) {
    if (DrawnLine.EMPTY.indexOf(mark) >= 0 || (mark == '0' && discs.startsWith("1"))) {
      return Position.EMPTY;
    } else if (discs.indexOf(mark) < 0) {
      throw new BadInputException(
          "%s is not a cell of this grid: write . for an empty one, and one of %s for a disc"
              .formatted(Excerpt.of(Character.toString(mark)), discs));
    }
    return discs.codePointCount(0, discs.indexOf(mark));
  }
}
