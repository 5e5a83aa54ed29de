package fourcast.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import fourcast.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PredictBenchTest {
  private static final String HEADER = "game\tmoves\tmover_per_ply\n";

  @TempDir Path home;

  @Test
  void learningEachPersonBeatsOneProfileForAllWhichBeatsNone() throws IOException {
    String games = "1\t1414\tada,BOT,ada,BOT\n2\t7474\tbo,BOT,bo,BOT\n".repeat(10);
    JsonNode report = bench(HEADER + games, "10").json();

    assertThat(report.get("moves").asInt()).isEqualTo(20);
    assertThat(report.get("guessing").asDouble()).isCloseTo(Math.log(7), within(1e-9));
    assertThat(loss(report, 0)).isLessThan(0.1);
    assertThat(loss(report, 1)).isBetween(0.3, loss(report, 2));
  }

  @Test
  void aMoveIsPredictedBeforeItIsLearned() throws IOException {
    JsonNode report = bench(HEADER + "1\t12\tada,bo\n", "0").json();
    assertThat(loss(report, 0)).isEqualTo(loss(report, 2));
  }

  @Test
  void aSpreadsheetsLayoutGivesTheSameFigures() throws IOException {
    String saved = "Games\r\nMover Per Ply,MOVES\r,\r\"ada, BOT\",12";
    assertThat(loss(bench(saved, "0").json(), 0))
        .isEqualTo(loss(bench(HEADER + "1\t12\tada,BOT\n", "0").json(), 0));
  }

  @Test
  void namesWhatIsWrongWithAFile() throws IOException {
    assertThat(bench("moves\n44\n", "0").refused()).contains("mover_per_ply");
    assertThat(bench(HEADER + "1\t44\tada\n", "0").refused()).contains("line 2", "2 moves");
    assertThat(bench(HEADER + "1\t48\tada,bo\n", "0").refused()).contains("line 2", "column 8");
    assertThat(bench(HEADER + "1\t44\tada,bo\n", "1").refused()).contains("--skip");
  }

  private static double loss(JsonNode report, int predictor) {
    return report.get("predictors").get(predictor).get("logLoss").asDouble();
  }

  private Cli.Result bench(String text, String skip) throws IOException {
    Path file = Files.writeString(home.resolve("games.tsv"), text);
    return new Cli(home).run("bench", "predict", file.toString(), "--skip", skip, "--json");
  }
}
