package fourcast.cli.opponent;

import fourcast.book.Library;
import fourcast.cli.command.JsonOption;
import fourcast.cli.command.RuleOptions;
import fourcast.cli.command.Subcommand;
import fourcast.cli.terminal.Json;
import fourcast.cli.terminal.Progress;
import fourcast.cli.terminal.Table;
import fourcast.engine.rules.Rules;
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
    People people = Progress.during(console(), "Reading the games", this::people);
    if (json.wanted()) {
      Json.print(console(), out -> people.write(out, Integer.MAX_VALUE));
    } else if (people.all().isEmpty()) {
      console().note("Nobody yet. 'fourcast play --name NAME' starts a profile.");
    } else {
      Table table = new Table("lrrrr", "name", "games", "won", "drawn", "lost");
      people.all().forEach(person -> table.add(person.row()));
      table.print(console());
    }
    return OK;
  }

  private People people() {
    Rules rules = ruleOptions.rules();
    try (Library library = Library.open(home(), console()::warn)) {
      return new People(library, played -> !ruleOptions.given() || played.equals(rules));
    }
  }
}
