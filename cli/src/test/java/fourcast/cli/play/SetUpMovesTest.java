package fourcast.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourcast.cli.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The moves that a game starts from are no one's choice, in any command. */
class SetUpMovesTest {
  private static final String PEOPLE = " --seat human:name=ada --seat human:name=bo";

  @TempDir private Path home;
  private Cli cli;

  @BeforeEach
  void open() {
    cli = new Cli(home);
  }

  @Test
  void aMistakeThatWasSetUpIsNoOnes() {
    // Yellow's second move lets Red make a three that is open at both ends.
    assertThat(type("4 1 5", "play --size 5x4 --from 3322" + PEOPLE))
        .contains("Red (ada) wins", "2 moves of ada", "bo")
        .doesNotContain("turned");
    assertThat(json("opponent show ada").get("moves").asInt()).isEqualTo(2);
    assertThat(json("opponent show bo").get("moves").asInt()).isOne();
    assertThat(type("", "puzzle --json --name bo")).doesNotContain("\"event\":\"puzzle\"");
    assertThat(json("review").get("moves").findValuesAsText("grade"))
        .containsExactly("set-up", "set-up", "set-up", "set-up", "best", "best", "best");
    assertThat(type("", "review"))
        .contains("set up", "never turned after its starting position")
        .doesNotContain("threw", "Move ");

    assertThat(type("2 4 1 5", "play --size 5x4 --from 332" + PEOPLE)).contains("turned at move 4");
    assertThat(type("", "puzzle --json --name bo")).contains("\"id\":\"g2-4\"");
  }

  @Test
  void theBookCountsThemForAllButForNoPerson() {
    type("3 4", "play --size 5x4 --from 33" + PEOPLE);
    assertThat(counts("--size 5x4 --opponent ada start", 3)).containsExactly(1, 0, 0);
    assertThat(counts("--size 5x4 --opponent ada 3", 3)).containsExactly(1, 0, 0);
    assertThat(counts("--size 5x4 --opponent ada 33", 3)).containsExactly(1, 1, 0);
    assertThat(counts("--size 5x4 --opponent ada 333", 4)).containsExactly(1, 0, 1);
    assertThat(json("games similar --size 5x4 333").findValuesAsText("setUpMoves"))
        .containsExactly("2");
  }

  @Test
  void eachHalfOfASplitBoardHasItsShareOfThem() {
    String split = "--size 8x4 --split ";
    type("6 1 2 5", "play " + split + "--from 125 --seat human --seat human" + PEOPLE);
    assertThat(json("opponent show ada").get("moves").asInt()).isOne();
    assertThat(json("opponent show bo").get("moves").asInt()).isOne();
    // Both halves began alike, and they share their overall counts.
    assertThat(counts(split + "--opponent ada 12", 5)).containsExactly(2, 0, 0);
    assertThat(counts(split + "--opponent bo 125", 6)).containsExactly(2, 1, 0);
  }

  @Test
  void theWeightsAgainstAPersonFollowTheirGamesOnASplitBoard() {
    String split = "--size 8x4 --split ";
    type("6 1 2 5", "play " + split + "--from 125 --seat human --seat human" + PEOPLE);
    assertThat(json("model explain 12 " + split + "--opponent ada"))
        .isNotEqualTo(json("model explain 12 " + split + "--opponent nobody"));
  }

  @Test
  void theyOutlastResumingUndoingAndForgetting() {
    type("1", "play --from 445" + PEOPLE);
    assertThat(type("undo undo 2 3", "play --resume")).contains("There is no move to undo");
    assertThat(json("games list")).hasSize(1);
    type("", "opponent forget ada");
    assertThat(type("", "games show")).containsPattern("moves +44523\nset up +445\n");
    assertThat(json("opponent show bo").get("moves").asInt()).isOne();
    type("", "book check");
  }

  @Test
  void aMatchRecordsItsOpeningsAsSetUp() {
    type("", "match random greedy --games 2 --opening 3 --record --seed 1");
    assertThat(json("games list").findValuesAsText("setUpMoves")).containsExactly("3", "3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "csv", "json"})
  void anExportCarriesThem(String format, @TempDir Path other) {
    type("1", "play --from 445" + PEOPLE);
    String file = type("", "games export --format " + format);
    cli = new Cli(other);
    cli.pipe(file, "games", "import").ok();
    assertThat(json("games show").get("setUpMoves").asInt()).isEqualTo(3);
  }

  @Test
  void aGameIsNotKnownByThem() {
    cli.pipe("moves,Set-up moves\n4453,2.0\n", "games", "import").ok();
    cli.pipe("4453\n", "games", "import").ok();
    assertThat(json("games list").findValuesAsText("setUpMoves")).containsExactly("2");
  }

  @ParameterizedTest
  @CsvSource({"5, 5 moves cannot be set up in a game of 4", "-1, set_up_moves is a whole number"})
  void anImpossibleNumberIsRefused(String cell, String cause) {
    Cli.Result result = cli.pipe("moves,set_up_moves\n4453," + cell, "games", "import");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(cause);
  }

  /** The games with that move: of all, by the opponent, and against them. */
  private List<Integer> counts(String query, int column) {
    JsonNode move =
        json("book query --solve-ms=0 " + query).findParents("column").stream()
            .filter(one -> one.get("column").asInt() == column)
            .findFirst()
            .orElseThrow();
    return List.of(
        move.get("games").asInt(),
        move.get("byOpponent").get("games").asInt(),
        move.get("againstOpponent").get("games").asInt());
  }

  private JsonNode json(String command) {
    return cli.run((command + " --json").split(" ")).json();
  }

  private String type(String words, String command) {
    return cli.pipe(words.replace(' ', '\n'), command.split(" ")).ok();
  }
}
