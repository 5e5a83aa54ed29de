package fourcast.learner.opponent;

import fourcast.book.GameRecord;
import fourcast.book.Library;
import fourcast.book.Seat;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** Profiles are not stored: each follows from the person's games in the log. */
public final class Profiles {
  /** Older games have faded to next to nothing, and would only delay the first move. */
  public static final int REMEMBERED_GAMES = 300;

  private Profiles() {}

  /** The person's games under these rules, oldest first. */
  public static List<GameRecord> gamesOf(Library library, Rules rules, String name) {
    List<GameRecord> games = new ArrayList<>();
    library.forEachGame(
        stored -> {
          GameRecord game = stored.game();
          if (game.position().rules().equals(rules)
              && game.seats().stream().anyMatch(seat -> seat.isPerson() && seat.isNamed(name))) {
            games.add(game);
          }
        });
    return games;
  }

  /** The profile after the person's moves in these games, which come oldest first. */
  public static Profile of(Rules rules, String name, List<GameRecord> games) {
    Profile profile = Profile.fresh(rules);
    int first = Math.max(0, games.size() - REMEMBERED_GAMES);
    for (GameRecord game : games.subList(first, games.size())) {
      if (game.position().rules().half().equals(rules.half())) {
        for (int seat = 0; seat < game.seats().size(); seat++) {
          Seat player = game.seats().get(seat);
          if (player.isPerson() && player.isNamed(name)) {
            observe(profile, game.position().half(seat), seat % 2);
          }
        }
        profile.endGame();
      }
    }
    return profile;
  }

  private static void observe(Profile profile, Position game, int seat) {
    Position position = Position.start(game.rules());
    for (int column : game.moves()) {
      if (position.seatToMove() == seat) {
        profile.observe(position, column);
      }
      position = position.play(column);
    }
  }
}
