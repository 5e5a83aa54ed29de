package fourcast.engine.rules;

/** Counts move sequences, so that a referee can be checked against another's figures. */
public final class Perft {
  private Perft() {}

  /** The number of ways to play exactly {@code depth} more moves. The last may end the game. */
  public static long count(Position position, int depth) {
    if (depth == 0) {
      return 1;
    } else if (depth > position.rules().cells() - position.ply()) {
      return 0;
    }
    long sequences = 0;
    for (int column = 0; column < position.rules().width(); column++) {
      if (position.canPlay(column)) {
        sequences += depth == 1 ? 1 : count(position.play(column), depth - 1);
      }
    }
    return sequences;
  }
}
