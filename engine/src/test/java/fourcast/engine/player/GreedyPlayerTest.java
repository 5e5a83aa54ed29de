package fourcast.engine.player;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.notation.Notation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedyPlayerTest {
  @ParameterizedTest(name = "{2}")
  @CsvSource({
    "start, 1234567, plays anywhere without a line of two",
    "43322241, 1, wins at once",
    "121212, 1, wins instead of blocking",
    "12121, 1, blocks a win",
    "1717, 1, attacks on a tie",
    "141, 1, defends against the longer line",
    "47, 345, plays any of equal cells",
  })
  void followsItsRule(String moves, String columns, String rule) {
    assertThat(choices(Rules.STANDARD, moves)).as(rule).isEqualTo(columns);
  }

  @Test
  void staysOutFromUnderAnOpposingWin() {
    // Column 4 would make a line of three, and let the other side complete the second row.
    assertThat(choices(Rules.STANDARD, "21317273")).doesNotContain("4");
  }

  @Test
  void blocksAnyOpponentButNoPartner() {
    String thirdSeatThreatens = "127335712471";
    assertThat(choices(new Rules(7, 6, 4, 4, Teams.NONE, false), thirdSeatThreatens))
        .isEqualTo("7");
    assertThat(choices(new Rules(7, 6, 4, 4, Teams.SEPARATE, false), thirdSeatThreatens))
        .doesNotContain("7");
  }

  @Test
  void playsInItsOwnHalf() {
    assertThat(choices(new Rules(9, 6, 4, 4, Teams.NONE, true), "12671267346")).isEqualTo("6");
  }

  private static String choices(Rules rules, String moves) {
    Position position = Notation.parse(rules, moves);
    Player player = new GreedyPlayer(new Random(1));
    return Stream.generate(() -> Integer.toString(player.choose(position) + 1))
        .limit(100)
        .distinct()
        .sorted()
        .collect(Collectors.joining());
  }
}
