package fourcast.engine.player;

import fourcast.engine.rules.Position;
import java.util.random.RandomGenerator;

/** Plays any legal column. */
public final class RandomPlayer implements Player {
  private final RandomGenerator random;

  public RandomPlayer(RandomGenerator random) {
    this.random = random;
  }

  @Override
  public int choose(Position position) {
    int[] columns = position.legalMoves();
    return columns[random.nextInt(columns.length)];
  }
}
