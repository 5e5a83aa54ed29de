package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A result as the file writes it: 1-0, 0-1, 1/2-1/2, the winning seats, or * if unknown. */
public final class ResultText {
  private static final String DRAW = "1/2-1/2";
  private static final Set<String> DRAWS = Set.of(DRAW, "draw", "½-½", "0.5-0.5", "0,5-0,5");
  private static final Pattern LIKE_A_DATE =
      Pattern.compile(".*[a-z]{3}[-.]\\d.*|\\d+[-.][a-z]{3}.*|\\d+[/.]\\d+[/.]\\d+|36526");

  private ResultText() {}

  public static String of(GameRecord game) {
    List<Integer> winners = game.winners();
    if (!game.isFinished()) {
      return "*";
    } else if (winners.isEmpty()) {
      return DRAW;
    } else if (game.position().rules().players() == 2) {
      return winners.get(0) == 0 ? "1-0" : "0-1";
    }
    return SeatsText.of(winners);
  }

  /** The winning seats, none for a draw; empty if the result is unknown. */
  static Optional<List<Integer>> parse(String cell, Rules rules) {
    if (Cells.saysNothing(cell)) {
      return Optional.empty();
    }
    String text = cell.toLowerCase(Locale.ROOT).replace(" ", "");
    for (char dash : List.of('–', '—', '−', ':')) {
      text = text.replace(dash, '-');
    }
    Optional<List<Integer>> seats = SeatsText.parse(text);
    if (DRAWS.contains(text)) {
      return Optional.of(List.of());
    } else if (text.equals("1-0") || text.equals("0-1")) {
      if (rules.players() > 2 && rules.teams() == Teams.NONE) {
        throw new BadInputException(
            "the result " + text + " is for two sides: give the winning seats, such as 3");
      }
      return Optional.of(List.of(text.equals("1-0") ? 0 : 1));
    } else if (seats.isPresent()) {
      return seats;
    }
    boolean converted = text.length() < 20 && LIKE_A_DATE.matcher(text).matches();
    throw new BadInputException(
        Excerpt.of(cell)
            + " is not a result: "
            + (converted ? "a spreadsheet may have made a date of it; " : "")
            + "write 1-0, 0-1, draw, the winning seats (1, 2+4) or *");
  }
}
