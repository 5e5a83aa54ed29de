package fourcast.cli.games;

import fourcast.book.Library;
import fourcast.book.gamefile.GameFileWriter;
import fourcast.cli.command.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Write the stored games as a file that import reads.",
    footer = {
      "%nA rule option keeps only the games under those rules.",
      "Example: fourcast games export > games.tsv"
    })
final class ExportCommand extends Subcommand {
  @Mixin private GameFilter filter = new GameFilter();

  @Override
  protected int run() {
    try (Library library = Library.open(home(), console()::warn)) {
      GameFilter.Selection games = filter.select(library);
      GameFileWriter file = new GameFileWriter(console().out());
      games.forEach(stored -> file.write(stored.game()));
    }
    return OK;
  }
}
