package fourcast.cli.opponent;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.GameRecord;
import fourcast.book.Library;
import fourcast.book.Seat;
import fourcast.cli.command.JsonOption;
import fourcast.cli.command.RuleOptions;
import fourcast.cli.command.Subcommand;
import fourcast.cli.opponent.HabitWords.Verdict;
import fourcast.cli.players.PlayerSpec;
import fourcast.cli.terminal.Json;
import fourcast.engine.rules.Rules;
import fourcast.learner.opponent.Habit;
import fourcast.learner.opponent.Profile;
import fourcast.learner.opponent.Profiles;
import fourcast.learner.opponent.Rung;
import fourcast.learner.opponent.Tally;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Say what was learned about a person, and from how many chances.",
    footer = "%nWithout a rule option: on the standard board, or else in their latest variant.")
final class ShowCommand extends Subcommand {
  /** About two games. */
  private static final int ENOUGH_MOVES = 20;

  @Mixin private NameArgument name = new NameArgument();
  @Mixin private JsonOption json = new JsonOption();
  @Mixin private RuleOptions ruleOptions = new RuleOptions();

  private record Portrait(Rules rules, Results results, Profile profile, int level) {
    boolean knowsEnough() {
      return profile.moves() >= ENOUGH_MOVES;
    }
  }

  @Override
  protected int run() {
    Seat person = name.person();
    try (Library library = Library.open(home(), console()::warn)) {
      Rules rules = rulesToShow(library, person.name());
      Profiles.requireTwoPlayers(rules);
      List<GameRecord> games = Profiles.gamesOf(library, rules, person.name());
      Portrait portrait =
          new Portrait(
              rules,
              Results.of(person, games),
              Profiles.of(rules, person.name(), games),
              Rung.after(person.name(), games, PlayerSpec.LEVELS).level());
      if (json.wanted()) {
        Json.printObject(console(), fields -> write(portrait, fields));
      } else {
        print(portrait);
      }
    }
    return OK;
  }

  private Rules rulesToShow(Library library, String person) {
    Rules asked = ruleOptions.rules();
    List<GameRecord> latest = library.gamesOf(person, rules -> true, 1);
    if (latest.isEmpty()) {
      throw name.unknown();
    } else if (ruleOptions.given() || !library.gamesOf(person, asked::equals, 1).isEmpty()) {
      return asked;
    }
    return library.gamesOf(person, rules -> rules.half().players() == 2, 1).stream()
        .map(game -> game.position().rules())
        .findFirst()
        .orElse(asked);
  }

  private void print(Portrait portrait) {
    Profile profile = portrait.profile();
    Results results = portrait.results();
    console()
        .println(
            "%s on %s: %s. Next level: %s."
                .formatted(results.name(), portrait.rules(), results.inWords(), portrait.level()));
    if (results.games() == Profiles.MOST_GAMES) {
      console().println("Older games are not counted.");
    }
    String moves = HabitWords.count(profile.moves(), "move");
    console()
        .println(
            portrait.knowsEnough()
                ? "Learned from " + moves + "."
                : "Fourcast knows too little yet: it has seen only " + moves + ".");
    for (Verdict verdict : List.of(Verdict.MORE, Verdict.LESS, Verdict.USUAL, Verdict.UNKNOWN)) {
      List<Habit> habits =
          Habit.ALL.stream()
              .filter(habit -> profile.tally(habit).chances() > 0)
              .filter(habit -> HabitWords.verdict(profile, habit) == verdict)
              .toList();
      if (!habits.isEmpty()) {
        console().println("\n" + verdict.heading);
        habits.forEach(habit -> console().println("  " + HabitWords.sentence(profile, habit)));
      }
    }
  }

  private static void write(Portrait portrait, JsonGenerator json) throws IOException {
    Profile profile = portrait.profile();
    portrait.results().writeFields(json);
    json.writeStringField("rules", portrait.rules().toString());
    json.writeNumberField("level", portrait.level());
    json.writeNumberField("moves", profile.moves());
    json.writeBooleanField("enough", portrait.knowsEnough());
    json.writeArrayFieldStart("habits");
    for (Habit habit : Habit.ALL) {
      Tally tally = profile.tally(habit);
      json.writeStartObject();
      json.writeStringField("name", HabitWords.label(habit));
      if (habit == Habit.FAVOURITE_COLUMN && tally.chances() > 0) {
        json.writeNumberField("column", profile.favouriteColumn() + 1);
      }
      json.writeNumberField("times", tally.times());
      json.writeNumberField("chances", tally.chances());
      json.writeNumberField("usual", tally.usual());
      json.writeNumberField("strength", profile.habits()[habit.index()]);
      json.writeStringField("verdict", HabitWords.label(HabitWords.verdict(profile, habit)));
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
