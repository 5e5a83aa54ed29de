package fourcast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.cli.command.CommandTree;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

class ManualPageTest {
  @Test
  void hasEveryCommandAndOption() {
    CommandLine tree = CommandTree.of(new FourcastCommand());
    String page = ManualPage.of(tree, "fourcast 1").replace("\\-", "-");
    tree.getSubcommands().values().forEach(command -> assertDescribed(command, page));
    assertThat(page).containsOnlyOnce("\\fB--home DIR").doesNotContain("${", "%n", "@|");
  }

  @Test
  void textIsNeverTakenForRoff() {
    CommandSpec command = CommandSpec.create();
    command.usageMessage().description(".SH a\\b%n'c' is 5%%");
    CommandLine tree = new CommandLine(CommandSpec.create()).addSubcommand("odd", command);
    assertThat(ManualPage.of(tree, "1")).contains("\n\\&.SH a\\eb\n", "\n\\(aqc\\(aq is 5%\n");
  }

  private static void assertDescribed(CommandLine parser, String page) {
    CommandSpec command = parser.getCommandSpec();
    int start = page.indexOf(".SS " + command.qualifiedName() + " ");
    assertThat(start).as(command.qualifiedName()).isPositive();
    String section = page.substring(start, page.indexOf("\n.S", start));
    for (OptionSpec option : command.options()) {
      if (!option.hidden() && command.root().findOption(option.longestName()) == null) {
        assertThat(section).contains(option.longestName());
      }
    }
    parser.getSubcommands().values().forEach(member -> assertDescribed(member, page));
  }
}
