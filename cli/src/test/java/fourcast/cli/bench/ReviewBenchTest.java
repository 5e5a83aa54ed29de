package fourcast.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourcast.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewBenchTest {
  @Test
  void countsAReasonForEveryMistake(@TempDir Path home) {
    JsonNode bench =
        new Cli(home)
            .run("bench", "review", "--size", "5x4", "--games", "3", "--seed", "1", "--json")
            .json();
    assertThat(bench.get("moves").asInt()).isBetween(21, 60);
    assertThat(bench.get("estimates").asInt()).isZero();
    assertThat(bench.get("reasons").fieldNames()).toIterable().isNotEmpty().doesNotContain("none");
  }
}
