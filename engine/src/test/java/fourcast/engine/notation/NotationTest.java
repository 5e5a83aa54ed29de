package fourcast.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  private static final Rules WIDE = Rules.of(19, 18);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4453",
        " 4453\r",
        "4,4,5,3",
        "4, 4, 5, 3,",
        "4 4\u00a05\t3",
        "ddec",
        "DDEC",
        "d1d2e1c1",
        "1. d1 D2 2. e1 c1",
        "1.d1 1... d2 2.e 2...c",
        "1. 4 2. 4 3. 5 4. 3",
        "https://example.org/?pos=4453",
        "- [a good one](https://example.org/?lang=en&amp;pos=4453)",
        "<https://example.org/?pos=4453>",
        "https://example.org/?pos=4453&size=7x6&connect=4&players=1&split=false",
        "https://example.org/en/?xpos=1&pos=4%2C4,5+3&lang=en#top",
      })
  void readsEveryForm(String text) {
    assertThat(Notation.parse(Rules.STANDARD, text).moves()).containsExactly(3, 3, 4, 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "  ", "start", "Start", "https://example.org/?pos="})
  void readsTheEmptyBoard(String text) {
    assertThat(Notation.parse(Rules.STANDARD, text).ply()).isZero();
    assertThat(Notation.parse(WIDE, text).ply()).isZero();
  }

  @Test
  void onAWideBoardDigitsMakeOneNumber() {
    assertThat(Notation.parse(WIDE, "12").moves()).containsExactly(11);
    assertThat(Notation.parse(WIDE, "10,10,9").moves()).containsExactly(9, 9, 8);
    assertThat(Notation.parse(WIDE, "s1 s2").moves()).containsExactly(18, 18);
    assertThatThrownBy(() -> Notation.parse(WIDE, "4453")).hasMessageContaining("commas");
  }

  @Test
  void countsNumbersButNotLettersFromZero() {
    assertThat(Notation.parse(Rules.STANDARD, "3342", true)).hasToString("4453");
    assertThat(Notation.parse(Rules.STANDARD, "ddec", true)).hasToString("4453");
    assertThatThrownBy(() -> Notation.parse(Rules.STANDARD, "07", true))
        .hasMessageStartingWith("move 2: there is no column 7: columns are 0 to 6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          448          | move 3: there is no column 8
          4,10         | move 2: there is no column 10
          ddh          | move 3: there is no column h: columns are a to g
          4444444      | move 7: column 4 is full
          12121212     | move 8: the game is already over
          d1 d3        | move 2: d3 contradicts gravity
          3302         | if yours count from 0, add --zero-based
          4,,4         | move 2: the column is missing
          4-4          | move 2: '-' is not a column
          4 d          | move 2: columns are given both as letters and as numbers
          4. 4         | the move number '4.' is out of order
          4.45E+18     | spreadsheet
          http://a/b   | no pos= parameter
          ?pos=4%4     | broken % escape
          """)
  void namesTheMoveAndTheCause(String text, String message) {
    assertThatThrownBy(() -> Notation.parse(Rules.STANDARD, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readsOneTypedMove() {
    Position position = Notation.parse(Rules.STANDARD, "444444");
    assertThat(Notation.parseMove(position, " 5 ")).isEqualTo(4);
    assertThat(Notation.parseMove(position, "C1")).isEqualTo(2);
    assertThatThrownBy(() -> Notation.parseMove(position, "4")).hasMessage("column 4 is full");
    assertThatThrownBy(() -> Notation.parseMove(position, "hello"))
        .hasMessage("'hello' is not a column");
  }

  @Test
  void anyTextGivesAPositionThatReadsBackOrAShortRefusal() {
    Random random = new Random(1);
    String alphabet = "0112344567789,,  ..adgsZ%=?\u00e9\0";
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder(i % 9 == 0 ? "?pos=" : "");
      random
          .ints(random.nextInt(9), 0, alphabet.length())
          .forEach(c -> text.append(alphabet.charAt(c)));
      Rules rules = i % 2 == 0 ? Rules.STANDARD : WIDE;
      Position position;
      try {
        position = Notation.parse(rules, text.toString(), i % 3 == 0);
      } catch (BadInputException e) {
        assertThat(e.getMessage()).hasSizeBetween(10, 200);
        continue;
      }
      assertThat(Notation.parse(rules, position.toString())).isEqualTo(position);
    }
  }
}
