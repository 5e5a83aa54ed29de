package fourcast.cli.terminal;

import fourcast.engine.rules.Cell;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A position as text. The last disc is in (round) brackets and a winning line's in [square] ones. A
 * cell is three characters wide, so the largest board takes 60 columns and 20 lines.
 */
public final class BoardDrawing {
  private final Position position;
  private final Rules rules;
  private final Environment environment;
  private final boolean fancy;
  private Set<Cell> marked;
  private int pointedColumn = -1;
  private @Nullable Cell falling;

  private BoardDrawing(Position position, Environment environment) {
    this.position = position;
    this.rules = position.rules();
    this.environment = environment;
    this.marked = position.winningCells();
    this.fancy = environment.graphics();
  }

  public static void print(Console console, Position position) {
    print(console, position, false);
  }

  public static void print(Console console, Position position, boolean zeroBased) {
    console.printStyled(new BoardDrawing(position, console.environment()).draw(zeroBased ? 0 : 1));
  }

  /** Marks these cells as a winning line is marked, an empty one as [*]. */
  public static List<String> marking(Position position, Set<Cell> marked, Environment environment) {
    BoardDrawing drawing = new BoardDrawing(position, environment);
    drawing.marked = marked;
    return drawing.draw(1).lines().toList();
  }

  /** The drawing's lines, styled. */
  public static List<String> lines(Position position, Environment environment, boolean zeroBased) {
    return new BoardDrawing(position, environment).draw(zeroBased ? 0 : 1).lines().toList();
  }

  /** With a column's number picked out. */
  public static List<String> pointing(Position position, int column, Environment environment) {
    BoardDrawing drawing = new BoardDrawing(position, environment);
    drawing.pointedColumn = column;
    return drawing.draw(1).lines().toList();
  }

  /** With the next disc on its way down. */
  public static List<String> falling(
      Position position, int column, int row, Environment environment) {
    BoardDrawing drawing = new BoardDrawing(position, environment);
    drawing.falling = new Cell(column, row);
    return drawing.draw(1).lines().toList();
  }

  /** A line for above the board, with the next disc over the column. */
  public static String hovering(Position position, int column, Environment environment) {
    Rules rules = position.rules();
    int divider = hasDivider(rules) && 2 * column >= rules.width() ? 1 : 0;
    return " ".repeat(2 + 3 * column + divider)
        + Seats.disc(rules, position.seatToMove(), environment);
  }

  public static int width(Rules rules) {
    return 2 + 3 * rules.width() + (hasDivider(rules) ? 1 : 0);
  }

  private String draw(int firstNumber) {
    StringBuilder text = new StringBuilder();
    String side = faint(fancy ? "│" : "|");
    for (int row = rules.height() - 1; row >= 0; row--) {
      text.append(side);
      for (int column = 0; column < rules.width(); column++) {
        text.append(startsRightHalf(column) ? side : "").append(cell(column, row));
      }
      text.append(side).append('\n');
    }
    StringBuilder floor = new StringBuilder(fancy ? "└" : "+");
    StringBuilder numbers = new StringBuilder(" ");
    for (int column = 0; column < rules.width(); column++) {
      if (startsRightHalf(column)) {
        floor.append(fancy ? '┴' : '+');
        numbers.append(' ');
      }
      floor.append(fancy ? "───" : "---");
      numbers.append(label(column, firstNumber));
    }
    text.append(faint(floor.append(fancy ? '┘' : '+').toString())).append('\n');
    return text.append(numbers.toString().stripTrailing()).toString();
  }

  private String label(int column, int firstNumber) {
    String number = rules.isWall(column) ? "" : Integer.toString(column + firstNumber);
    String label = " ".repeat(2 - number.length()) + number;
    if (column == pointedColumn) {
      return Style.inverse(label + " ", environment);
    }
    return (position.canPlay(column) ? label : faint(label)) + " ";
  }

  private String cell(int column, int row) {
    int seat = position.seatAt(column, row);
    if (rules.isWall(column)) {
      return faint(fancy ? "▒▒▒" : "###");
    } else if (falling != null && falling.column() == column && falling.row() == row) {
      return " " + Seats.disc(rules, position.seatToMove(), environment) + " ";
    }
    String disc = seat == Position.EMPTY ? "*" : Seats.disc(rules, seat, environment);
    if (!marked.isEmpty() && marked.contains(new Cell(column, row))) {
      return Style.bold("[", environment) + disc + Style.bold("]", environment);
    } else if (seat == Position.EMPTY) {
      return faint(fancy ? " · " : " . ");
    }
    boolean last =
        column == position.move(position.ply() - 1) && row == position.height(column) - 1;
    return last ? "(" + disc + ")" : " " + disc + " ";
  }

  private boolean startsRightHalf(int column) {
    return hasDivider(rules) && 2 * column == rules.width();
  }

  /** An even split board has no wall column, so a line is drawn between its halves. */
  private static boolean hasDivider(Rules rules) {
    return rules.split() && rules.width() % 2 == 0;
  }

  private String faint(String text) {
    return Style.faint(text, environment);
  }
}
