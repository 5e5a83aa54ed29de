package fourcast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fourcast.cli.command.CommandTree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** What helps a person to find the command: examples, suggestions and completion. */
class HelpTest {
  @TempDir private Path home;

  @Test
  void everyCommandHasExamplesThatParse() {
    CommandLine root = CommandTree.of(new FourcastCommand());
    checkExamples(root, root);
    assertThat(new Cli(home).run("book", "query", "--help").ok())
        .contains("Examples:\n  fourcast book query 4453\n");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "paly, Did you mean 'fourcast play'?",
        "SOLVE, Did you mean 'fourcast solve'?",
        "book qeury, Did you mean 'fourcast book query'?",
        "opp, Did you mean 'fourcast opponent'?",
        "query 44, Did you mean 'fourcast book query'?",
        "play --levl=3, Did you mean --level?",
        "book xyzzy, fourcast book has query",
      })
  void aMistypedWordGetsASuggestion(String line, String advice) {
    assertThat(new Cli(home).run(line.split(" ")).refused()).contains(advice);
  }

  @ParameterizedTest
  @CsvSource({"fourcast pl, play", "fourcast book qu, query", "fourcast play --lev, --level"})
  void bashCompletes(String line, String completion) throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/bin/bash")), "no bash");
    Path script =
        Files.writeString(home.resolve("script"), new Cli(home).run("completion", "bash").ok());
    String complete =
        ". \"$0\"; COMP_LINE=$1; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
            + " _complete_fourcast; echo \"${COMPREPLY[@]}\"";
    Process bash = new ProcessBuilder("/bin/bash", "-c", complete, script.toString(), line).start();
    assertThat(new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEqualTo(completion + "\n");
  }

  @Test
  void fishGetsItsOwnScriptAndOtherShellsAreRefused() {
    assertThat(new Cli(home).run("completion", "fish").ok())
        .contains(
            "'__fourcast_in \"fourcast book\"' -f -a query",
            "'__fourcast_in \"fourcast play( .*)?\"' -l level -x");
    assertThat(new Cli(home).run("completion", "csh").refused()).contains("bash, zsh or fish");
  }

  private static void checkExamples(CommandLine root, CommandLine command) {
    String name = command.getCommandSpec().qualifiedName();
    List<String> examples =
        List.of(command.getCommandSpec().usageMessage().footer()).stream()
            .filter(line -> line.startsWith("  fourcast "))
            .map(line -> line.replaceAll(" +[#<>|].*", "").strip())
            .toList();
    assertThat(examples)
        .as("examples of " + name)
        .isNotEmpty()
        .allMatch(line -> line.startsWith(name));
    assertThat(command.getUsageMessage(CommandLine.Help.Ansi.OFF))
        .as("no example of " + name + " is broken across lines")
        .contains(examples);
    for (String example : examples) {
      root.parseArgs(
          example.substring("fourcast ".length()).split(" (?=([^\"]*\"[^\"]*\")*[^\"]*$)"));
    }
    command.getSubcommands().values().forEach(member -> checkExamples(root, member));
  }
}
