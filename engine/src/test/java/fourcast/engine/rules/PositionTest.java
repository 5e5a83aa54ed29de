package fourcast.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourcast.engine.notation.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
  private static final Rules SPLIT = new Rules(9, 6, 4, 4, Teams.NONE, true);

  @Test
  void aLineMadeWithTheLastCellIsAWin() {
    Position end = Notation.parse(Rules.STANDARD, "211131416572345677654327654322345677654321");
    assertThat(end.ply()).isEqualTo(42);
    assertThat(end.winners()).containsExactly(1);
  }

  @Test
  void aFullBoardWithoutALineIsADraw() {
    Position end = Notation.parse(Rules.of(4, 4), "1234123421432143");
    assertThat(end.isOver()).isTrue();
    assertThat(end.winners()).isEmpty();
  }

  @Test
  void aLongerLineWinsWithAllItsDiscs() {
    assertThat(Notation.parse(Rules.STANDARD, "112244553").winningCells()).hasSize(5);
  }

  @Test
  void seesAWinInOne() {
    assertThat(Notation.parse(Rules.STANDARD, "43322241").winningMoves(0)).containsExactly(0);
  }

  @Test
  void partnersShareALineOnlyWhenTheTeamsDo() {
    Rules shared = new Rules(7, 6, 4, 4, Teams.SHARED, false);
    Rules separate = new Rules(7, 6, 4, 4, Teams.SEPARATE, false);
    assertThat(Notation.parse(shared, "1122334").winners()).containsExactly(0, 2);
    assertThat(Notation.parse(separate, "1122334").isOver()).isFalse();
    assertThat(Notation.parse(separate, "1234123412341").winners()).containsExactly(0, 2);
  }

  @Test
  void aFinishedHalfIsSkipped() {
    Position position = Notation.parse(SPLIT, "126712671289189");
    assertThat(position.winners()).containsExactly(0);
    assertThat(position.seatToMove()).isEqualTo(2);
    assertThat(position.objectionTo(4)).hasValue("column 5 is the wall");
    assertThat(position.objectionTo(0).orElseThrow()).contains("seat 3 plays columns 6 to 9");
  }

  @ParameterizedTest
  @CsvSource({
    "3, 6, 4, 2, NONE, false, the width",
    "7, 19, 4, 2, NONE, false, the height",
    "7, 6, 7, 2, NONE, false, the length of a line",
    "7, 6, 4, 5, NONE, false, the number of players",
    "7, 6, 4, 2, SHARED, false, teams need 4 players",
    "7, 6, 4, 4, NONE, true, 4 columns a half",
    "8, 6, 4, 4, SHARED, true, has no teams",
  })
  void refusesRulesThatMakeNoGame(
      int width, int height, int connect, int players, Teams teams, boolean split, String cause) {
    assertThatThrownBy(() -> new Rules(width, height, connect, players, teams, split))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
