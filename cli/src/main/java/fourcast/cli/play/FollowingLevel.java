package fourcast.cli.play;

import fourcast.book.Library;
import fourcast.cli.players.PlayerSpec;
import fourcast.cli.terminal.Console;
import fourcast.engine.rules.Rules;
import fourcast.learner.opponent.Profiles;
import fourcast.learner.opponent.Rung;

/** Finds the level that a person's results have earned, and tells them when it changes. */
final class FollowingLevel {
  private final Library library;
  private final Rules rules;
  private final String person;
  private final Console console;
  private final Rung before;

  FollowingLevel(Library library, Rules rules, String person, Console console) {
    this.library = library;
    this.rules = rules;
    this.person = person;
    this.console = console;
    before = current();
  }

  /** Names the level for the coming game, and gives it. */
  int announce() {
    String change =
        before.level() == before.previous()
            ? ""
            : ", " + way(before.previous(), before.level()) + " from " + before.previous();
    console.note(
        "Level " + before.level() + change + ". It follows your results; --level N chooses one.");
    return before.level();
  }

  void announceChange() {
    int level = current().level();
    if (level != before.level()) {
      console.note(
          "The level goes %s: your next game is at level %s."
              .formatted(way(before.level(), level), level));
    }
  }

  private Rung current() {
    return Rung.after(person, Profiles.gamesOf(library, rules, person), PlayerSpec.LEVELS);
  }

  private static String way(int from, int to) {
    return to > from ? "up" : "down";
  }
}
