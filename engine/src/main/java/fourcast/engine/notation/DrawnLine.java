package fourcast.engine.notation;

import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One line of a drawn board, reduced to a mark for each cell. */
public final class DrawnLine {
  /** The ways to draw the discs, each in the order of the seats. */
  static final List<String> DISCS = List.of("xo", "rygb", "1234", "●○", "●◆▲■", "●◆○◇", "🔴🟡🟢🔵");

  static final String EMPTY = ".·_-*⚪⚫⬜⬛";

  private static final String MARKS = String.join("", DISCS) + EMPTY + "0";
  private static final int NARROWEST = 4;

  /** The widest board, and a row's number. */
  private static final int WIDEST = 21;

  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");
  private static final Pattern BAR = Pattern.compile("[|│]");
  private static final Pattern EMPTY_BOX_OR_WALL = Pattern.compile("\\[ ]|\\( \\)|[#▒]+");
  private static final Pattern DECORATION = Pattern.compile("[|│()\\[\\],;:'\"\\s\\p{Z}\\uFE0F]");
  private static final Pattern RULE = Pattern.compile("[-_+=`\\u2500-\\u257F]+");
  private static final Pattern WORD = Pattern.compile("[a-z&&[^xorygb]]{3}|moves");
  private static final Pattern LABELS = Pattern.compile("(1234|0123)\\d*|abcd[e-s]*");

  /** Marks that no list of moves has, even with a slip in it. */
  private static final Pattern WHOLE_BOARD = Pattern.compile("[xory●◆.·_-]+|(?=.*0)[012]+");

  private final String marks;
  private final boolean framed;
  private final boolean spaced;

  public DrawnLine(String text) {
    String plain = COLOUR.matcher(text).replaceAll("").toLowerCase(Locale.ROOT).strip();
    String filled = EMPTY_BOX_OR_WALL.matcher(withBlanksFilled(plain)).replaceAll(".");
    marks = DECORATION.matcher(filled).replaceAll("");
    framed = BAR.matcher(plain).find();
    spaced = plain.contains(" ");
  }

  /** Whether this can be a row of a drawing, a part of its frame, or its columns' labels. */
  public boolean fits(Rules rules) {
    return isShortRow() || isRule(rules) || (spaced && mayBeLabels());
  }

  /** Whether this is a row of cells, and no part of the frame or the labels. */
  public boolean holdsCells(Rules rules) {
    return isRow() && !isRule(rules) && !isLabels();
  }

  /** Whether this is more likely the first line of a drawing than a list of moves with a slip. */
  public boolean opens(Rules rules) {
    if (!isShortRow() || isLabels()) {
      return fits(rules);
    }
    long zeros = marks.chars().filter(mark -> mark == '0').count();
    return framed
        || marks.chars().anyMatch(mark -> mark == 'x' || !Character.isLetterOrDigit(mark))
        || (marks.length() == rules.width() && 2 * zeros > rules.width());
  }

  private int[] marks() {
    return marks.codePoints().toArray();
  }

  /** The rows, from the top, if this line is a whole board; else itself. */
  List<int[]> rows(Rules rules) {
    if (marks.length() != rules.cells() || !WHOLE_BOARD.matcher(marks).matches()) {
      return List.of(marks());
    }
    return IntStream.range(0, rules.height())
        .mapToObj(
            row -> Arrays.copyOfRange(marks(), row * rules.width(), (row + 1) * rules.width()))
        .toList();
  }

  /** A few strange marks do not hide a row, so that they can be named. A caption is none. */
  private boolean isRow() {
    long known = marks.codePoints().filter(mark -> MARKS.indexOf(mark) >= 0).count();
    int all = marks.codePointCount(0, marks.length());
    return all >= NARROWEST && 3 * known > 2L * all && !WORD.matcher(marks).lookingAt();
  }

  /** Not a whole grid on one line. */
  private boolean isShortRow() {
    return isRow() && marks().length <= WIDEST && !marks.contains("/");
  }

  /** A line of the frame. As many dashes as there are columns are empty cells instead. */
  private boolean isRule(Rules rules) {
    return RULE.matcher(marks).matches() && (!isDashes() || marks.length() > 1.5 * rules.width());
  }

  boolean isDashes() {
    return marks.chars().allMatch(mark -> mark == '-' || mark == '_');
  }

  /** On a narrow board, 1 2 3 4 can also be four seats' discs. */
  public boolean mayBeLabels() {
    return LABELS.matcher(marks).matches();
  }

  private boolean isLabels() {
    return mayBeLabels() && marks.chars().anyMatch(mark -> mark > '4');
  }

  /** Where every cell stands between bars, an empty one may be blank. */
  private static String withBlanksFilled(String line) {
    String[] parts = BAR.split(line, -1);
    if (parts.length < NARROWEST + 2) {
      return line;
    }
    return Arrays.stream(parts, 1, parts.length - 1)
        .map(part -> part.isBlank() ? "." : part)
        .collect(Collectors.joining("", parts[0], parts[parts.length - 1]));
  }
}
