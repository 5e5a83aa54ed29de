package fourcast.learner.selfplay;

import fourcast.engine.notation.RuleText;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The rules that the general model is trained on. Sizes differ in every remainder that decides to
 * whom a row falls. None is 7x6, 7x7, 10x9, 13x12 or 19x18, on which the model is measured.
 */
public final class RuleMix {
  /** Rivals get many games, as a result tells less about each move the more seats there are. */
  private static final List<Rules> DRAWS = new ArrayList<>();

  static {
    add(4, 4, 2, Teams.NONE, "6x7 7x8 8x7 8x8 9x6 9x7 9x9 11x8 11x11 12x9");
    add(3, 4, 2, Teams.NONE, "5x5 6x5 14x10 15x13 16x15 17x12 18x16");
    add(1, 3, 2, Teams.NONE, "4x5 5x4 8x6");
    add(2, 5, 2, Teams.NONE, "9x6 11x9 14x12");
    add(1, 6, 2, Teams.NONE, "12x10 15x9");
    add(6, 4, 3, Teams.NONE, "8x7 9x8 11x9 12x10 15x11");
    add(12, 4, 4, Teams.NONE, "9x7 10x8 11x10 12x11 16x13");
    add(4, 4, 4, Teams.SEPARATE, "8x7 9x9 11x8 14x10");
    add(2, 3, 3, Teams.NONE, "6x5 8x6");
    add(2, 3, 4, Teams.NONE, "9x7");
    add(2, 3, 4, Teams.SEPARATE, "8x5");
    add(1, 5, 3, Teams.NONE, "12x9");
  }

  private RuleMix() {}

  /** Shared teams are left out: with two colours in turn, theirs is the game for two. */
  static List<Rules> all() {
    return DRAWS.stream().distinct().toList();
  }

  static Rules draw(long seed) {
    return DRAWS.get(new SplittableRandom(~seed).nextInt(DRAWS.size()));
  }

  private static void add(int weight, int connect, int players, Teams teams, String sizes) {
    for (String size : sizes.split(" ", -1)) {
      Rules board = RuleText.board("a size", size);
      Rules rules = new Rules(board.width(), board.height(), connect, players, teams, false);
      DRAWS.addAll(Collections.nCopies(weight, rules));
    }
  }
}
