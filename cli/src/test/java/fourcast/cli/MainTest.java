package fourcast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  private Cli cli;

  @BeforeEach
  void useScratchHome(@TempDir Path home) {
    cli = new Cli(home);
  }

  @Test
  void everyCommandTakesTheCommonOptions() {
    checkCommonOptions("");
  }

  @Test
  void commonOptionsMayComeBeforeTheCommand() {
    assertThat(cli.run("--home", "book", "help", "bench").ok()).contains("Usage: fourcast bench");
  }

  @Test
  void badUsageGetsAMessageAndNoOutput() {
    assertThat(cli.run().refused()).contains("Commands:");
    assertThat(cli.run("bok").refused()).contains("there is no command 'bok'", "book");
    assertThat(cli.run("book", "--verbos").refused()).contains("Did you mean --verbose");
    assertThat(cli.run("bok").out()).isEmpty();
  }

  @Test
  void aStackTraceNeedsVerbose() {
    assertThat(cli.run("bok").err()).doesNotContain("\tat ");
    assertThat(cli.run("bok", "--verbose").err()).contains("\tat ");
  }

  @Test
  void messagesCarryNoEscapeSequence() {
    assertThat(cli.run("\033[2J").refused()).contains("\\u001b[2J").doesNotContain("\033");
  }

  private void checkCommonOptions(String command) {
    String help = cli.run((command + "--help").split(" ")).ok();
    assertThat(help).contains("Usage: fourcast " + command, "--home", "--verbose");
    assertThat(cli.run((command + "--version").split(" ")).ok()).matches("fourcast \\d.*\n");
    List<String> members =
        help.lines()
            .dropWhile(line -> !line.equals("Commands:"))
            .takeWhile(line -> !line.isEmpty())
            .filter(line -> line.matches("  [a-z].*"))
            .map(line -> line.strip().replaceAll(" .*", ""))
            .toList();
    members.forEach(member -> checkCommonOptions(command + member + " "));
  }
}
