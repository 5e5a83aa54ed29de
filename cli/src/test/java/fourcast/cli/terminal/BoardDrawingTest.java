package fourcast.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.notation.Notation;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BoardDrawingTest {
  private static final Environment PIPED = Environment.piped(Map.of());

  @Test
  void showsFourSeatsTheWallAndTheLastMoveWithoutColour() {
    assertThat(draw(new Rules(9, 4, 4, 4, Teams.NONE, true), "1267", PIPED))
        .endsWith(
            """
            | R  Y  .  . ### G (B) .  . |
            +---------------------------+
              1  2  3  4     6  7  8  9
            """);
    assertThat(draw(new Rules(8, 4, 4, 4, Teams.NONE, true), "4456", PIPED))
        .contains("| .  .  .  R | G (B) .  . |");
  }

  @Test
  void partnersLookAlikeWithoutColour() {
    assertThat(draw(new Rules(5, 4, 4, 4, Teams.SHARED, false), "1234", PIPED))
        .contains("| R  y  G (b) . |");
  }

  @Test
  void theLargestBoardFitsAnOrdinaryTerminal() {
    assertThat(draw(Rules.of(19, 18), "19", PIPED).lines())
        .hasSize(20)
        .allMatch(line -> line.length() <= 60);
  }

  @Test
  void colourNeedsATerminalThatWantsIt() {
    assertThat(onTerminal(Map.of(), true)).contains("\033[91m●");
    assertThat(onTerminal(Map.of(), false)).contains("\033[91mR").matches("\\p{ASCII}+");
    String plain = draw(Rules.STANDARD, "4", PIPED);
    assertThat(onTerminal(Map.of("NO_COLOR", "1"), true)).isEqualTo(plain);
    assertThat(onTerminal(Map.of("TERM", "dumb"), true)).isEqualTo(plain);
  }

  private static String onTerminal(Map<String, String> variables, boolean unicode) {
    return draw(Rules.STANDARD, "4", new Environment(variables, "012", unicode));
  }

  private static String draw(Rules rules, String moves, Environment environment) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Console console = new Console(InputStream.nullInputStream(), out, out, environment);
    BoardDrawing.print(console, Notation.parse(rules, moves));
    return out.toString(StandardCharsets.UTF_8);
  }
}
