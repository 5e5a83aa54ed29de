package fourcast.book.gamefile;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.notation.Notation;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell of moves, which a spreadsheet may have taken for a number and written in its own way. */
final class MovesText {
  /** As JSON and Python print one. */
  private static final Pattern LIST = Pattern.compile("\\[([^\\[\\]=]*+)]");

  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,. ']\\d{3}){1,20}");
  private static final Pattern WITH_POINT = Pattern.compile("(\\d{1,99})\\.0+");
  private static final Pattern EXPONENT =
      Pattern.compile("(\\d)(?:[.,](\\d{0,30}[1-9])?0{0,30})?[eE]\\+?(\\d{1,3})");

  /** A spreadsheet keeps 15 digits of a number, and shows the rest as zeros. */
  private static final int KEPT_DIGITS = 15;

  private static final int DOUBLE_DIGITS = 17;

  private static final Pattern ROUNDED = Pattern.compile("[1-9]{15}0+");

  private MovesText() {}

  static Position parse(String cell, Rules rules, boolean zeroBased) {
    if (Cells.saysNothing(cell)) {
      throw new BadInputException("the moves are missing");
    }
    Matcher list = LIST.matcher(cell);
    if (list.matches()) {
      // The last comma keeps a lone 44 from being read as two moves.
      String moves = list.group(1).replaceAll("['\"]", "").strip();
      return Notation.parseGame(rules, moves.isEmpty() ? "" : moves + ",", zeroBased);
    }
    try {
      return Notation.parseGame(rules, cell, zeroBased);
    } catch (BadInputException e) {
      String digits = digitsOf(Normalizer.normalize(cell, Normalizer.Form.NFKC));
      if (digits.equals(cell)) {
        throw e;
      }
      return Notation.parseGame(rules, digits, zeroBased);
    }
  }

  /** Undoes a number format, where no digit was lost to it. */
  private static String digitsOf(String cell) {
    Matcher point = WITH_POINT.matcher(cell);
    Matcher exponent = EXPONENT.matcher(cell);
    if (GROUPED.matcher(cell).matches()) {
      return kept(cell.replaceAll("\\D", ""), cell);
    } else if (point.matches()) {
      return kept(point.group(1), cell);
    } else if (exponent.matches()) {
      String digits = exponent.group(1) + Objects.requireNonNullElse(exponent.group(2), "");
      if (digits.length() != Integer.parseInt(exponent.group(3)) + 1) {
        throw rounded(cell);
      }
      return kept(digits, cell);
    } else if (ROUNDED.matcher(cell).matches()) {
      throw rounded(cell);
    }
    return cell;
  }

  private static String kept(String digits, String cell) {
    if (digits.length() > KEPT_DIGITS && mayBeRounded(digits)) {
      throw rounded(cell);
    }
    return digits;
  }

  /** A double is printed with zeros at the end, with 17 digits at most, or as its exact value. */
  private static boolean mayBeRounded(String digits) {
    return digits.endsWith("0")
        || digits.length() <= DOUBLE_DIGITS
        || new BigDecimal(Double.parseDouble(digits)).compareTo(new BigDecimal(digits)) == 0;
  }

  private static BadInputException rounded(String cell) {
    return new BadInputException(
        "a spreadsheet has rounded the moves to the number "
            + Excerpt.of(cell)
            + ": take them from the original again, into a column formatted as text");
  }
}
