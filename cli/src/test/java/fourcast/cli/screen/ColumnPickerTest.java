package fourcast.cli.screen;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.notation.Notation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnPickerTest {
  private static final Map<Character, Integer> KEYS =
      Map.of(
          '<',
          Keys.LEFT,
          '>',
          Keys.RIGHT,
          '^',
          Keys.HOME,
          '$',
          Keys.END,
          '!',
          (int) '\n',
          '_',
          (int) ' ',
          '~',
          127);

  // ! is Enter, _ the space bar and ~ Backspace.
  @ParameterizedTest
  @CsvSource({
    "7, start, !, 4",
    "7, start, <<!>_, 2 3",
    "7, start, ^<!$>!, 7 1",
    "7, 4444, !>!, 3 5",
    "7, start, 1, 1",
    "7, start, 9, 9",
    "7, start, 5!6!, 5 6",
    "7, start, 5!!, 5 5",
    "7, start, Undo!, undo",
    "19, start, 1, ''",
    "19, start, 1!, 1",
    "19, start, 12!9, 12 9",
    "19, start, 1~7, 7",
    "10, start, 10, 10",
  })
  void keysMakeChoices(int width, String moves, String keys, String choices) {
    assertThat(press(Notation.parse(Rules.of(width, 4), moves), keys, 0)).isEqualTo(choices);
  }

  @Test
  void anEnterLongAfterANumberIsAMove() {
    assertThat(press(Position.start(Rules.STANDARD), "5!", 2000)).isEqualTo("5 5");
  }

  @Test
  void theCursorStaysInItsHalf() {
    Rules split = new Rules(19, 4, 4, 4, Teams.NONE, true);
    assertThat(press(Position.start(split), "$!>!1", 0)).isEqualTo("9 1 1");
    assertThat(press(Position.of(split, 0, 0), "!^!12", 0)).isEqualTo("15 11 12");
  }

  private static String press(Position position, String keys, long millisApart) {
    ColumnPicker picker = new ColumnPicker(position);
    List<String> choices = new ArrayList<>();
    picker.begin(position, List.of("undo"));
    for (int i = 0; i < keys.length(); i++) {
      char key = keys.charAt(i);
      picker.press(KEYS.getOrDefault(key, (int) key), millisApart).ifPresent(choices::add);
    }
    return String.join(" ", choices);
  }
}
