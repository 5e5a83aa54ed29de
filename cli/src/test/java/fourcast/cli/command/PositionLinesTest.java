package fourcast.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.cli.Cli;
import fourcast.cli.terminal.BoardDrawing;
import fourcast.cli.terminal.Environment;
import fourcast.engine.notation.Notation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PositionLinesTest {
  private static final String DRAWN = ".......\n".repeat(5) + "...x...\n";
  private static final String LABELS = "1 2 3 4 5 6 7\n";
  private static final List<Rules> VARIANTS =
      List.of(
          Rules.of(19, 18),
          new Rules(8, 4, 4, 3, Teams.NONE, false),
          new Rules(10, 9, 4, 4, Teams.SHARED, false),
          new Rules(9, 4, 4, 4, Teams.NONE, true),
          new Rules(10, 4, 4, 4, Teams.NONE, true));

  @TempDir Path home;

  @Test
  void aDrawingEndsWhereTheNextPositionStarts() {
    String input = DRAWN + "4433\n" + DRAWN + LABELS + DRAWN + "\n" + LABELS + DRAWN;
    assertThat(move(input).ok().lines().map(line -> line.split(" ", -1)[0]))
        .containsExactly("4", "4433", "4", "4", "4");
  }

  @Test
  void aDrawingThatStartsWithADashIsNoOption() {
    assertThat(new Cli(home).run("move", DRAWN.replace('.', '-'), "--player=greedy").ok())
        .startsWith("4 ");
  }

  @Test
  void aDrawingWithARowTooManyIsNoOtherBoard() {
    Cli.Result result = move(".......\n" + DRAWN);
    assertThat(result.refused()).contains("line 1: the grid is 7x7");
    assertThat(result.out()).isEmpty();
  }

  @Test
  void whatFourcastDrawsIsReadBackUnderAnyRules() {
    for (Rules rules : VARIANTS) {
      for (boolean unicode : List.of(false, true)) {
        Environment terminal = new Environment(Map.of("TERM", "xterm"), "012", unicode);
        Position position = Notation.parse(rules, "1,2,7,8,1,1,8");
        String drawn = String.join("\n", BoardDrawing.lines(position, terminal, false));
        assertThat(Notation.parse(rules, drawn).boardKey()).isEqualTo(position.boardKey());
      }
    }
  }

  @Test
  void aGameFromAGridSaysWhichMovesItWasGiven() {
    Cli cli = new Cli(home);
    assertThat(cli.pipe("", "play", "--seat=human", "--seat=human", "--from", DRAWN).err())
        .contains("the moves 4 ");
    assertThat(cli.pipe("", "play", "--seat=human", "--seat=human", "--from", "4").err())
        .doesNotContain("grid");
  }

  private Cli.Result move(String input) {
    return new Cli(home).pipe(input, "move", "--player=greedy");
  }
}
