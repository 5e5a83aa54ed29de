package fourcast.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GridTextTest {
  private static final Rules SMALL = Rules.of(5, 4);
  private static final String KAGGLE = "0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,1,1,0";

  static List<String> oneBoardInEveryForm() {
    return List.of(
        KAGGLE,
        KAGGLE.replace(",", ""),
        "[" + KAGGLE.replace(",", ", ") + "]",
        "{\"step\": 4, \"board\": [" + KAGGLE + "], \"move score\": [1, 2]}",
        "{'board': [" + KAGGLE + "], 'mark': 1}",
        "[[0,0,0,0,0],[0,0,0,0,0],[0,0,2,0,0],[0,2,1,1,0]]",
        "[[0. 0. 0. 0. 0.]\n [0. 0. 0. 0. 0.]\n [0. 0. 2. 0. 0.]\n [0. 2. 1. 1. 0.]]",
        "b,b,b,b,o,b,b,b,x,o,b,b,x,b,b,b,b,b,b,b",
        "B;B;B;B;O;B;B;B;X;O;B;B;X;B;B;B;B;B;B;B;\"win\"",
        "...../...../..o../.oxx.",
        "..... ..... ..o.. .oxx.",
        "...../...../..o../.oxx./date 2024-01-31T10:00:00/moves 3342",
        "00000;00000;00200;02110",
        ".....\\n.....\\n..○..\\n.○●●.",
        "https://example.org/?pos=...../...../..o../.oxx.",
        "-----\r\n-----\r\n--Y--\r\n-YRR-\r\n-----\r\n01234",
        "00000\n00000\n00200\n02110",
        "⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪\n⚪⚪🟡⚪⚪\n⚪🟡🔴🔴⚪",
        """
        Red to move
          a b c d e
        4 . . . . .
        3 . . . . .
        2 . . O . .
        1 . O X X .
        ===========
        """,
        """
        +---+---+---+---+---+
        |   |   |   |   |   |
        |---|---|---|---|---|
        |   |   |   |   |   |
        |   |   | O |   |   |
        |   | O | X | X |   |
        +---+---+---+---+---+
          1   2   3   4   5
        """);
  }

  @ParameterizedTest
  @MethodSource
  void oneBoardInEveryForm(String text) {
    String board = Position.of(SMALL, 2, 2, 3, 1).boardKey();
    assertThat(Notation.parse(SMALL, text).boardKey()).isEqualTo(board);
    assertThat(Notation.parse(SMALL, text, true).boardKey()).isEqualTo(board);
    assertThatThrownBy(() -> Notation.parseGame(SMALL, text, false))
        .hasMessageContaining("a grid is not a game");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [0,0,1]                                     | has 20 cells on a 5x4 board, not 3
          0000000000000000001                         | has 20 cells on a 5x4 board, not 19
          00000000000000000013                        | there is no seat 3
          [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,-1]  | is not a cell of a Kaggle board
          [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,1]] | the grid is 4x5
          {"mark": 1}                                 | has no "board"
          b,b,b,b,b,b,b,b,b,b,b,b,x,win               | has 20 cells on a 5x4 board, not 13
          b,b,b,b,b,b,b,b,b,b,b,b,x,b,b,b,q,b,b,b     | is not a cell: x, o or b
          ...../...../..x..                           | the grid is 5x3, but the board is 5x4
          ...../..../...../..x..                      | row 2 from the top has 4
          ...../...../...../.0x..                     | is not a cell of this grid
          ...../...../...../.rxx.                     | is not a cell of this grid
          ...../...../..x../.....                     | column 3, row 2 has none under it
          ...../...../...../..o..                     | seat 1 has 0 of the 1 discs
          11111222223333344445                        | move 5: column 1 is full
          """)
  void namesWhatIsWrong(String text, String cause) {
    assertThatThrownBy(() -> Notation.parse(SMALL, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aFullBoardNeedsNoBrackets() {
    Position full = Notation.parse(SMALL, "1,2,1,2,1,1,2,1,2,2,2,1,2,1,2,1,2,1,2,1");
    assertThat(full.isOver()).isTrue();
    assertThat(full.ply()).isEqualTo(20);
  }
}
