package fourcast.cli;

import fourcast.cli.command.CommandTree;
import fourcast.cli.command.Subcommand;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Print a script that makes a shell complete commands and options.")
final class CompletionCommand extends Subcommand {
  @Parameters(paramLabel = "SHELL", description = "bash, zsh or fish.")
  private String shell = "";

  @Override
  protected int run() {
    if (!List.of("bash", "zsh", "fish").contains(shell)) {
      throw new BadInputException("the shell is bash, zsh or fish, not " + Excerpt.of(shell));
    }
    CommandLine tree = CommandTree.of(new FourcastCommand());
    // picocli's script serves zsh too, through its bashcompinit.
    String script =
        shell.equals("fish") ? FishCompletion.of(tree) : AutoComplete.bash("fourcast", tree);
    console().printStyled(script.stripTrailing());
    return OK;
  }
}
