package fourcast.cli.command;

import fourcast.engine.notation.RuleText;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a variant of the game. */
public final class RuleOptions {
  @Option(
      names = "--size",
      paramLabel = "WxH",
      order = 900,
      description = "The board: 4 to 19 wide, 4 to 18 high (default: 7x6).")
  private @Nullable String size;

  @Option(
      names = "--connect",
      paramLabel = "N",
      order = 901,
      description = "The length of a winning line, 3 to 6 (default: 4).")
  private @Nullable Integer connect;

  @Option(
      names = "--players",
      paramLabel = "N",
      order = 902,
      description = "The number of seats, 2 to 4 (default: 2).")
  private @Nullable Integer players;

  @Option(
      names = "--teams",
      paramLabel = "KIND",
      order = 903,
      description = "Seats 1+3 against 2+4, whose discs are 'shared' or 'separate' in a line.")
  private @Nullable String teams;

  @Option(
      names = "--split",
      order = 904,
      description = "Four seats play two games, on the two halves of the board.")
  private boolean split;

  /** The rules that these options would give; null stands for one that is left out. */
  public static Rules rulesOf(
      @Nullable String size,
      @Nullable Integer connect,
      @Nullable Integer players,
      @Nullable String teams,
      boolean split) {
    RuleOptions options = new RuleOptions();
    options.size = size;
    options.connect = connect;
    options.players = players;
    options.teams = teams;
    options.split = split;
    return options.rules();
  }

  public Rules rules() {
    return rules(2);
  }

  /** The rules, with this many seats unless an option says otherwise. */
  public Rules rules(int usualSeats) {
    Rules board = size == null ? Rules.STANDARD : RuleText.board("--size", size);
    Teams pairing = teams == null ? Teams.NONE : RuleText.teams("--teams", teams);
    int implied = split || pairing != Teams.NONE ? 4 : usualSeats;
    return new Rules(
        board.width(),
        board.height(),
        connect == null ? board.connect() : connect,
        players == null ? implied : players,
        pairing,
        split);
  }

  /** Whether the user gave any of these options. */
  public boolean given() {
    return size != null || connect != null || players != null || teams != null || split;
  }
}
