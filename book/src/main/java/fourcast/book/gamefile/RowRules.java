package fourcast.book.gamefile;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.notation.RuleText;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.Locale;
import java.util.Map;

/** The rules of one row: what its cells say, and for the rest what the reader was told. */
final class RowRules {

  private final Map<Column, String> row;

  private RowRules(Map<Column, String> row) {
    this.row = row;
  }

  static Rules of(Map<Column, String> row, Rules usual) {
    return new RowRules(row).over(usual);
  }

  private Rules over(Rules usual) {
    Teams teams = teams(usual.teams());
    boolean split = split(usual.split());
    int players = number(Column.PLAYERS, split || teams != Teams.NONE ? 4 : usual.players());
    String size = cell(Column.SIZE);
    Rules board = size.isEmpty() ? usual : RuleText.board(Column.SIZE.heading(), size);
    int connect = number(Column.CONNECT, usual.connect());
    return new Rules(board.width(), board.height(), connect, players, teams, split);
  }

  private Teams teams(Teams usual) {
    return switch (cell(Column.TEAMS)) {
      case "" -> usual;
      case "no", "false", "-" -> Teams.NONE;
      default -> RuleText.teams(Column.TEAMS.heading(), cell(Column.TEAMS));
    };
  }

  private boolean split(boolean usual) {
    return switch (cell(Column.SPLIT)) {
      case "" -> usual;
      case "false", "no", "n", "0", "off", "none", "-" -> false;
      case "true", "yes", "y", "1", "on", "split" -> true;
      default -> throw refusal(Column.SPLIT, "true or false");
    };
  }

  private int number(Column column, int usual) {
    return Cells.wholeNumber(column, cell(column), usual);
  }

  private String cell(Column column) {
    String cell = Cells.unwrapped(row.getOrDefault(column, "")).toLowerCase(Locale.ROOT);
    boolean saysNo = cell.equals("none") || cell.equals("-");
    boolean canSayNo = column == Column.TEAMS || column == Column.SPLIT;
    return Cells.saysNothing(cell) && !(saysNo && canSayNo) ? "" : cell;
  }

  private BadInputException refusal(Column column, String expected) {
    return new BadInputException(
        column.heading() + " is " + expected + ", not " + Excerpt.of(cell(column)));
  }
}
