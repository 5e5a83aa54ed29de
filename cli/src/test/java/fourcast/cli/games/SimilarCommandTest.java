package fourcast.cli.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourcast.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimilarCommandTest {
  @TempDir Path home;
  private Cli cli;

  @BeforeEach
  void importGames() {
    cli = new Cli(home);
    cli.pipe("moves,player1,player2\n1717171,Cy,Di\n3434343,Ada,Bo\n", "games", "import", "-").ok();
  }

  @Test
  void showsBothBoardsWhatWasPlayedAndHowItEnded() {
    assertThat(cli.run("games", "similar", "454545").ok())
        .containsPattern("Red to move +Nearest: g2")
        .contains("point to column 4")
        .containsPattern("g2 +\\d\\d% +1 right +7 +3 +4 +Red won +Ada - Bo");
    assertThat(cli.run("games", "similar", "343434", "--zero-based").ok())
        .contains("point to column 3");
  }

  @Test
  void jsonHasTheGameAndHowItFits() {
    JsonNode answer = cli.run("games", "similar", "545454", "--count", "1", "--json").json();
    assertThat(answer.get("move").asInt()).isEqualTo(5);
    assertThat(answer.get("games")).hasSize(1);
    assertThat(answer.at("/games/0").toString())
        .startsWith("{\"id\":\"g2\",\"players\":[\"Ada\",\"Bo\"],\"moves\":[3,4,3,4,3,4,3]")
        .endsWith(
            "\"similarity\":1.0,\"position\":[3,4,3,4,3,4],\"seat\":1,\"mirrored\":true,"
                + "\"shift\":0,\"played\":3,\"column\":5,\"outcome\":\"win\"}");
  }

  @Test
  void otherRulesHaveNoneOfTheseGames() {
    Cli.Result result = cli.run("games", "similar", "343434", "--size", "7x7", "--all");
    assertThat(result.ok()).isEmpty();
    assertThat(result.err()).contains("No stored game on 7x7");
  }

  @Test
  void badInputIsRefused() {
    assertThat(cli.run("games", "similar", "1212121").refused()).contains("already over");
    assertThat(cli.run("games", "similar", "4", "--count", "0").refused()).contains("--count");
  }

  @Test
  void theBenchKeepsItsGamesWhichShowAsSelfPlay(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("wins.txt"), "445566 loss loss win loss loss loss win\n");
    String[] bench = {
      "bench",
      "analogy",
      file.toString(),
      "--games",
      "150",
      "--player",
      "greedy",
      "--seed",
      "1",
      "--library",
      home.toString(),
      "--json"
    };
    JsonNode first = cli.run(bench).json();
    assertThat(first.get("games").asInt()).isEqualTo(150);
    assertThat(first.at("/analogy/mistakes").asInt(-1)).isZero();
    assertThat(first.at("/greedy/interval")).hasSize(2);
    assertThat(cli.run(bench).json().get("games").asInt()).isEqualTo(150);

    JsonNode similar = cli.run("games", "similar", "34", "--count", "1", "--json").json();
    assertThat(similar.findValuesAsText("origin"))
        .containsExactlyInAnyOrder("imported", "self-play");
    assertThat(cli.run("games", "similar", "34").ok()).contains("Ada - Bo", "self-play");
  }
}
