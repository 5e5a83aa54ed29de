package fourcast.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.notation.Notation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PerftTest {
  @ParameterizedTest
  @CsvFileSource(resources = "perft.csv", numLinesToSkip = 1)
  void countsSequences(
      int width,
      int height,
      int connect,
      int players,
      Teams teams,
      String from,
      int depth,
      long sequences) {
    Position position =
        Notation.parse(new Rules(width, height, connect, players, teams, false), from);
    assertThat(Perft.count(position, depth)).isEqualTo(sequences);
  }
}
