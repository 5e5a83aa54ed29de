package fourcast.book.analogy;

import static fourcast.book.Games.playout;
import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OutlineTest {
  static final List<Rules> VARIANTS =
      List.of(
          Rules.STANDARD,
          Rules.of(4, 4),
          new Rules(19, 18, 6, 2, Teams.NONE, false),
          new Rules(5, 12, 3, 2, Teams.NONE, false),
          new Rules(10, 9, 4, 3, Teams.NONE, false),
          new Rules(10, 6, 5, 4, Teams.SHARED, false),
          new Rules(10, 6, 4, 4, Teams.SEPARATE, false),
          new Rules(13, 6, 4, 4, Teams.NONE, true));

  @Test
  void lanesSeeTheWinsThatTheRefereeSees() {
    Random random = new Random(1);
    for (Rules variant : VARIANTS) {
      Rules rules = variant.half();
      for (int game = 0; game < 20; game++) {
        Position position = playout(rules, random, rules.cells());
        Lanes lanes = new Lanes(rules, 0, 1);
        int[] heights = new int[rules.width()];
        for (int ply = 0; ply < position.ply(); ply++) {
          lanes.place(ply % rules.players(), position.move(ply), heights[position.move(ply)]++);
        }
        for (int column = 0; column < rules.width(); column++) {
          for (int row = heights[column]; row < rules.height(); row++) {
            int chances = lanes.chances(column, row);
            assertThat(Stretches.wins(Stretches.own(chances)) > 0)
                .isEqualTo(position.lineLength(0, column, row) >= rules.connect());
            assertThat(Stretches.wins(Stretches.rivals(chances)) > 0)
                .isEqualTo(position.lineLength(1, column, row) >= rules.connect());
          }
        }
      }
    }
  }

  @Test
  void aWinAtOnceOutweighsEveryOtherTraitOfItsColumn() {
    int win = 1 << 8;
    int allElse = win - 1;
    long plain = Traits.ofLandingCell(0, 0);
    assertThat(Traits.difference(plain, Traits.ofLandingCell(win, 0)))
        .isGreaterThan(
            Traits.difference(
                plain,
                Traits.ofLandingCell(allElse | allElse << Stretches.BITS_PER_SIDE, 3)
                    | Traits.ofHeight(17, true)));
  }
}
