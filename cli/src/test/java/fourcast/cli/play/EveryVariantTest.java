package fourcast.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourcast.cli.Cli;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game's way from the board to the book and to another home, under each kind of rules. */
class EveryVariantTest {
  private static final String QUICKLY = " --json --solve-ms 0 --nodes 200 ";

  @TempDir Path home;
  @TempDir Path otherHome;

  @ParameterizedTest
  @CsvSource({
    "--size 7x6, 2",
    "--size 7x7, 2",
    "--size 19x18, 2",
    "--size 9x6 --connect 5, 2",
    "--size 10x9 --players 3, 3",
    "--size 13x12 --players 4, 4",
    "--size 10x9 --teams shared, 4",
    "--size 10x9 --teams separate, 4",
    "--size 16x6 --split, 4",
    "--size 19x9 --split, 4"
  })
  void aWholeGameReachesTheBookAndSurvivesAnExport(String rules, int seats) {
    Cli cli = new Cli(home);
    JsonNode end = play(cli, rules, seats);
    List<Integer> moves = numbers(end.get("moves"));
    JsonNode listed = run(cli, "games list --json").json();
    assertThat(listed).hasSize(1);
    assertThat(listed.get(0).get("moves")).isEqualTo(end.get("moves"));
    assertThat(listed.get(0).get("winners")).isEqualTo(end.get("winners"));

    // The first round, in which each seat has a move, so both halves of a split board have too.
    List<Integer> winners = numbers(end.get("winners"));
    for (int ply = 0; ply < seats; ply++) {
      int half = ply / 2;
      boolean drawn =
          winners.stream().noneMatch(seat -> !rules.contains("split") || (seat - 1) / 2 == half);
      String result = winners.contains(ply + 1) ? "wins" : drawn ? "draws" : "losses";
      JsonNode row = row(cli, rules, moves.subList(0, ply), moves.get(ply));
      assertThat(row.get(result).asInt()).as("%s of seat %d", result, ply + 1).isPositive();
    }
    List<Integer> beforeEnd = moves.subList(0, moves.size() - 1);
    int last = moves.get(moves.size() - 1);
    assertThat(row(cli, rules, beforeEnd, last).get("games").asInt()).isOne();
    JsonNode nearest =
        run(cli, "games similar " + text(beforeEnd) + " --json " + rules).json().at("/games/0");
    assertThat(nearest.get("similarity").asDouble()).isOne();
    assertThat(nearest.get("column").asInt()).isEqualTo(last);

    String exported = run(cli, "games export").ok();
    Cli other = new Cli(otherHome);
    other.pipe(exported, "games", "import", "-").ok();
    assertThat(run(other, "games export").ok()).isEqualTo(exported);
    assertThat(row(other, rules, beforeEnd, last)).isEqualTo(row(cli, rules, beforeEnd, last));
  }

  @Test
  void noTwoSetsOfRulesShareCountsOrSimilarGames() {
    List<String> variants =
        List.of(
            "--size 10x9",
            "--size 10x8",
            "--size 10x9 --connect 5",
            "--size 10x9 --players 3",
            "--size 10x9 --players 4",
            "--size 10x9 --teams shared",
            "--size 10x9 --teams separate",
            "--size 10x9 --split",
            "--size 5x9");
    Cli cli = new Cli(home);
    for (String rules : variants) {
      cli.pipe("1,2\n", ("games import - " + rules).split(" ")).ok();
    }
    for (String rules : variants) {
      assertThat(row(cli, rules, List.of(1), 2).get("games").asInt()).as(rules).isOne();
      assertThat(run(cli, "games similar 1 --json " + rules).json().get("games"))
          .as(rules)
          .hasSize(1);
    }
  }

  /** The person has the first seat, and tries the columns in turn: a full one is asked again. */
  private static JsonNode play(Cli cli, String rules, int seats) {
    List<String> programs = List.of("level5", "net:nodes=100,book=on", "greedy");
    StringBuilder line = new StringBuilder("play --json --seed 1 --seat human:name=Ada " + rules);
    programs.subList(0, seats - 1).forEach(program -> line.append(" --seat ").append(program));
    String typed =
        IntStream.range(0, 2000).mapToObj(i -> i % 19 + 1 + "\n").collect(Collectors.joining());
    Cli.Result result = cli.pipe(typed, line.toString().split(" "));
    assertThat(result.err()).doesNotContain("warning");
    List<JsonNode> events = result.jsonLines();
    JsonNode end = events.get(events.size() - 1);
    assertThat(end.get("event").asText()).isEqualTo("end");
    return end;
  }

  private static JsonNode row(Cli cli, String rules, List<Integer> moves, int column) {
    for (JsonNode row :
        run(cli, "book query " + text(moves) + QUICKLY + rules).json().get("moves")) {
      if (row.get("column").asInt() == column) {
        return row;
      }
    }
    throw new AssertionError("no column " + column + " after " + moves);
  }

  private static String text(List<Integer> moves) {
    return moves.isEmpty()
        ? "start"
        : moves.stream().map(String::valueOf).collect(Collectors.joining(","));
  }

  private static List<Integer> numbers(JsonNode array) {
    List<Integer> numbers = new ArrayList<>();
    array.forEach(number -> numbers.add(number.asInt()));
    return numbers;
  }

  private static Cli.Result run(Cli cli, String line) {
    return cli.run(line.split(" "));
  }
}
