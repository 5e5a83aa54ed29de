package fourcast.engine.solver;

import fourcast.engine.rules.Position;

/**
 * The scale of exact scores, from the side to move: 0 is a draw, a win is higher the sooner it
 * comes, and a loss is the negative of the opponent's win.
 */
public final class ExactScore {
  private ExactScore() {}

  /** The score of a win whose last disc is this move of the game, counted from 1. */
  public static int ofWin(Position position, int lastMove) {
    return (position.rules().cells() + 2 - lastMove) / 2;
  }

  /** The number of the game's last move when both sides play perfectly. */
  public static int lastMove(Position position, int score) {
    int cells = position.rules().cells();
    if (score == 0) {
      return cells;
    }
    int latest = cells + 2 - 2 * Math.abs(score);
    int winnersMove = position.ply() + (score > 0 ? 1 : 0);
    return latest - Math.floorMod(latest - winnersMove, 2);
  }
}
