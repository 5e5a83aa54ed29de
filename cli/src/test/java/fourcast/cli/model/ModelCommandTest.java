package fourcast.cli.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourcast.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelCommandTest {
  @TempDir Path home;

  @Test
  void theShippedModelRunsOnTheVectorPath() {
    assertThat(new Cli(home).run("model", "show").ok()).contains("(shipped)", "Inference: vector");
  }

  @Test
  void theExplainedTermsAddUpToTheVerdict() {
    JsonNode answer = new Cli(home).run("model", "explain", "4453", "--json").json();
    int points = 0;
    for (JsonNode term : answer.get("terms")) {
      points += term.get("value").asInt() * term.get("adjusted").asInt();
    }
    assertThat(points).isEqualTo(answer.get("points").asInt());
    assertThat(corrected(answer)).contains("constant").hasSizeGreaterThan(10);
    assertThat(new Cli(home).run("model", "explain", "4453").ok())
        .containsPattern("It (raises|lowers) .* points (for|against) Red");
  }

  @Test
  void aMaskedModelCorrectsOnlyWhatItKept() {
    Cli cli = new Cli(home);
    String masked = home.resolve("masked.model").toString();
    cli.run("model", "mask", "--keep", "constant", "--out", masked).ok();
    assertThat(corrected(cli.run("model", "explain", "4453", "--model", masked, "--json").json()))
        .containsExactly("constant");
  }

  @Test
  void aDamagedModelGivesTheHandWeightsAndOneWarning() throws IOException {
    Path own = Files.createDirectories(home.resolve("models")).resolve("7x6.model");
    Files.writeString(own, "not a model at all");
    Cli.Result result = new Cli(home).run("model", "explain", "44", "--json");
    assertThat(corrected(result.json())).isEmpty();
    assertThat(result.err().lines())
        .singleElement()
        .asString()
        .contains(own.toString(), "hand-tuned");
  }

  @Test
  void benchTimesBothKernelsAndBothSearches() {
    JsonNode figures = new Cli(home).run("bench", "network", "--rounds", "1", "--json").json();
    for (String name :
        List.of("vectorNanos", "scalarNanos", "netNodesPerSecond", "handNodesPerSecond")) {
      assertThat(figures.get(name).asDouble()).isPositive();
    }
  }

  private static List<String> corrected(JsonNode answer) {
    List<String> names = new ArrayList<>();
    for (JsonNode term : answer.get("terms")) {
      if (!term.get("hand").equals(term.get("adjusted"))) {
        names.add(term.get("name").asText());
      }
    }
    return names;
  }
}
