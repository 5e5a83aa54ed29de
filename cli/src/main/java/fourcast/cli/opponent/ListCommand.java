package fourcast.cli.opponent;

import fourcast.book.GameRecord;
import fourcast.book.Library;
import fourcast.book.Seat;
import fourcast.cli.command.JsonOption;
import fourcast.cli.command.RuleOptions;
import fourcast.cli.command.Subcommand;
import fourcast.cli.terminal.Json;
import fourcast.cli.terminal.Progress;
import fourcast.cli.terminal.Table;
import fourcast.engine.rules.Rules;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "List the people who have games here, those with the most first.",
    footer = "%nA rule option counts only the games under those rules.")
final class ListCommand extends Subcommand {
  @Mixin private JsonOption json = new JsonOption();
  @Mixin private RuleOptions ruleOptions = new RuleOptions();

  @Override
  protected int run() {
    List<Results> people = Progress.during(console(), "Reading the games", this::people);
    if (json.wanted()) {
      Json.print(
          console(),
          out -> {
            out.writeStartArray();
            for (Results person : people) {
              out.writeStartObject();
              person.writeFields(out);
              out.writeEndObject();
            }
            out.writeEndArray();
          });
    } else if (people.isEmpty()) {
      console().note("Nobody yet. 'fourcast play --name NAME' starts a profile.");
    } else {
      Table table = new Table("lrrrr", "name", "games", "won", "drawn", "lost");
      people.forEach(person -> table.add(person.row()));
      table.print(console());
    }
    return OK;
  }

  private List<Results> people() {
    Rules rules = ruleOptions.rules();
    Map<String, Results> byName = new TreeMap<>();
    try (Library library = Library.open(home(), console()::warn)) {
      library.forEachGame(
          stored -> {
            if (!ruleOptions.given() || stored.game().position().rules().equals(rules)) {
              count(stored.game(), byName);
            }
          });
    }
    return byName.values().stream()
        .sorted(Comparator.comparingLong(Results::games).reversed())
        .toList();
  }

  private static void count(GameRecord game, Map<String, Results> byName) {
    Set<String> counted = new HashSet<>();
    for (Seat seat : game.seats()) {
      String key = seat.foldedName();
      if (seat.isPerson() && counted.add(key)) {
        byName.computeIfAbsent(key, unused -> new Results(seat)).add(game);
      }
    }
  }
}
