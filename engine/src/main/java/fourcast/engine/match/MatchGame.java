package fourcast.engine.match;

import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.List;

/**
 * A finished game of a match.
 *
 * @param entrants for each seat, the index of the entrant who had it
 */
public record MatchGame(Position end, List<Integer> entrants) {
  Standing resultOf(int entrant) {
    int seat = entrants.indexOf(entrant);
    Position game = end.half(seat);
    if (end.hasWon(seat)) {
      return new Standing(1, 0, 0, 1);
    } else if (!game.winners().isEmpty()) {
      return new Standing(0, 0, 1, 0);
    }
    Rules rules = game.rules();
    return new Standing(0, 1, 0, 1.0 / (rules.teams() == Teams.NONE ? rules.players() : 2));
  }
}
