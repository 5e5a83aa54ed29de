package fourcast.cli.terminal;

import fourcast.engine.rules.Cell;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.List;
import java.util.Set;

/**
 * A position as text. The last disc is in (round) brackets and a winning line's in [square] ones. A
 * cell is three characters wide, so the largest board takes 60 columns and 20 lines.
 */
public final class BoardDrawing {
  private final Position position;
  private final Rules rules;
  private final Environment environment;
  private final Set<Cell> winning;
  private final boolean fancy;

  private BoardDrawing(Position position, Environment environment) {
    this.position = position;
    this.rules = position.rules();
    this.environment = environment;
    this.winning = position.winningCells();
    this.fancy = environment.graphics();
  }

  public static void print(Console console, Position position) {
    print(console, position, false);
  }

  public static void print(Console console, Position position, boolean zeroBased) {
    console.printStyled(new BoardDrawing(position, console.environment()).draw(zeroBased ? 0 : 1));
  }

  /** The drawing's lines, styled. */
  public static List<String> lines(Position position, Environment environment, boolean zeroBased) {
    return new BoardDrawing(position, environment).draw(zeroBased ? 0 : 1).lines().toList();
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
      String number = rules.isWall(column) ? "" : Integer.toString(column + firstNumber);
      String label = " ".repeat(2 - number.length()) + number;
      numbers.append(position.canPlay(column) ? label : faint(label)).append(' ');
    }
    text.append(faint(floor.append(fancy ? '┘' : '+').toString())).append('\n');
    return text.append(numbers.toString().stripTrailing()).toString();
  }

  private String cell(int column, int row) {
    int seat = position.seatAt(column, row);
    if (rules.isWall(column)) {
      return faint(fancy ? "▒▒▒" : "###");
    } else if (seat == Position.EMPTY) {
      return faint(fancy ? " · " : " . ");
    }
    String disc = Seats.disc(seat, environment);
    if (!winning.isEmpty() && winning.contains(new Cell(column, row))) {
      return Style.bold("[", environment) + disc + Style.bold("]", environment);
    }
    boolean last =
        column == position.move(position.ply() - 1) && row == position.height(column) - 1;
    return last ? "(" + disc + ")" : " " + disc + " ";
  }

  /** An even split board has no wall column, so a line is drawn between its halves. */
  private boolean startsRightHalf(int column) {
    return rules.split() && 2 * column == rules.width();
  }

  private String faint(String text) {
    return Style.faint(text, environment);
  }
}
