package fourcast.cli.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourcast.book.Library;
import fourcast.cli.Cli;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchCommandTest {
  @TempDir private Path home;

  @Test
  void reportsPlayersInTheOrderGivenAndStoresNothing() {
    JsonNode result = match("random greedy --games 40 --seed 1 --json").json();
    JsonNode random = result.at("/players/0");
    JsonNode greedy = result.at("/players/1");
    assertThat(result.get("games").asInt()).isEqualTo(40);
    assertThat(greedy.get("player").asText()).isEqualTo("greedy");
    assertThat(greedy.get("wins").asInt())
        .isGreaterThan(30)
        .isEqualTo(random.get("losses").asInt());
    assertThat(greedy.at("/interval/0").asDouble()).isBetween(0.5, greedy.get("score").asDouble());
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void aSeedGivesTheSameTableOnAnyNumberOfThreads() {
    String players = "hand:nodes=60 hand:depth=2,book=on --games 20 --seed 3 --threads ";
    assertThat(match(players + 1).ok()).contains("95% interval").isEqualTo(match(players + 3).ok());
  }

  @Test
  void givesTheShareOfWinsApartFromTheScore() {
    JsonNode first =
        match("greedy greedy greedy --games 30 --seed 1 --json").json().at("/players/0");
    double won = first.get("wins").asInt() / 30.0;
    assertThat(first.get("won").asDouble())
        .isEqualTo(won)
        .isLessThan(first.get("score").asDouble());
    assertThat(won)
        .isStrictlyBetween(
            first.at("/wonInterval/0").asDouble(), first.at("/wonInterval/1").asDouble());
  }

  @Test
  void recordsOnRequestWithSeatsRotated() {
    match("greedy random random --games 3 --record").ok();
    List<String> starters = new ArrayList<>();
    try (Library library = Library.open(home, notice -> {})) {
      library.forEachGame(stored -> starters.add(stored.game().seats().get(0).name()));
    }
    assertThat(starters).containsExactly("greedy", "random", "random");
  }

  @Test
  void perfectPlayNeverLosesADrawnGame() {
    JsonNode result =
        match("perfect greedy --size 5x4 --opening 0 --games 20 --seed 1 --json").json();
    assertThat(result.at("/players/0/wins").asInt()).isPositive();
    assertThat(result.at("/players/0/losses").asInt()).isZero();
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void refusesWhatWouldGiveAFalseFigure() {
    assertThat(match("net:model=gone.model greedy").refused()).contains("gone.model");
    assertThat(match("greedy random --players 3").refused()).contains("needs 3 players");
    assertThat(match("greedy random --games 0").refused()).contains("--games");
  }

  private Cli.Result match(String arguments) {
    return new Cli(home).run(("match " + arguments).split(" "));
  }
}
