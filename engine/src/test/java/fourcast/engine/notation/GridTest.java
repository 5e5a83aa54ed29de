package fourcast.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourcast.engine.player.Player;
import fourcast.engine.player.RandomPlayer;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Variants;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GridTest {
  static Stream<Rules> smallBoards() {
    return Variants.all().stream().filter(rules -> rules.cells() < 50);
  }

  @ParameterizedTest
  @MethodSource("smallBoards")
  void findsAGameForEveryBoardThatAGameMade(Rules rules) {
    Player player = new RandomPlayer(new Random(1));
    for (int game = 0; game < 3; game++) {
      Position position = Position.start(rules);
      while (!position.isOver()) {
        position = position.play(player.choose(position));
        assertThat(Grid.toPosition(rules, position::seatAt).boardKey())
            .isEqualTo(position.boardKey());
      }
    }
  }

  /** Columns are separated by slashes, each from the bottom. */
  @ParameterizedTest
  @CsvSource({
    "0/.1, 'column 2, row 2 has none under it'",
    "0/0, seat 1 has 2 of the 2 discs",
    "2, there is no seat 3",
    "10, no order of turns",
    "0000/1111, a line would have ended the game",
  })
  void saysWhyNoGameReachesAGrid(String drawing, String reason) {
    String[] columns = drawing.split("/", -1);
    assertThatThrownBy(
            () ->
                Grid.toPosition(
                    Rules.STANDARD,
                    (column, row) ->
                        column < columns.length && row < columns[column].length()
                            ? Character.digit(columns[column].charAt(row), 10)
                            : Position.EMPTY))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
  }
}
