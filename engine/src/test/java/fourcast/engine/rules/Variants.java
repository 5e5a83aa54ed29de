package fourcast.engine.rules;

import java.util.ArrayList;
import java.util.List;

/** Every kind of variant, on small, odd, even and the largest boards. */
public final class Variants {
  public static final String ALL = "fourcast.engine.rules.Variants#all";

  private Variants() {}

  public static List<Rules> all() {
    List<Rules> variants = new ArrayList<>();
    int[][] boards = {
      {4, 4, 3}, {4, 4, 6}, {7, 6, 4}, {7, 7, 4}, {8, 4, 5}, {9, 5, 3}, {10, 9, 4}, {19, 18, 6}
    };
    for (int[] board : boards) {
      for (int players = 2; players <= 4; players++) {
        variants.add(new Rules(board[0], board[1], board[2], players, Teams.NONE, false));
      }
      variants.add(new Rules(board[0], board[1], board[2], 4, Teams.SHARED, false));
      variants.add(new Rules(board[0], board[1], board[2], 4, Teams.SEPARATE, false));
      if (board[0] >= 8) {
        variants.add(new Rules(board[0], board[1], board[2], 4, Teams.NONE, true));
      }
    }
    return variants;
  }
}
