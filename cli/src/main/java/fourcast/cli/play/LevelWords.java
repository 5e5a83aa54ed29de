package fourcast.cli.play;

import fourcast.cli.game.Game;
import fourcast.learner.opponent.Rung;
import java.util.Optional;

/** Tells a person about the level that follows their results. */
final class LevelWords {
  private LevelWords() {}

  static String before(Rung rung) {
    String change =
        rung.level() == rung.previous()
            ? ""
            : ", " + way(rung.previous(), rung.level()) + " from " + rung.previous();
    return "Level " + rung.level() + change + ". It follows your results; --level N chooses one.";
  }

  /** Empty unless the game that has just ended moved the level. */
  static Optional<String> after(Game game) {
    if (game.rung().isEmpty() || !game.state().isDecided()) {
      return Optional.empty();
    }
    int played = game.rung().get().level();
    return game.nextRung()
        .map(Rung::level)
        .filter(next -> next != played)
        .map(
            next ->
                "The level goes "
                    + way(played, next)
                    + ": your next game is at level "
                    + next
                    + ".");
  }

  private static String way(int from, int to) {
    return to > from ? "up" : "down";
  }
}
