package fourcast.engine.player;

import fourcast.engine.rules.Position;

/** A program that plays one game at a time, on one thread. */
public interface Player {
  /**
   * A legal column for the seat to move. The game must not be over.
   *
   * @throws ForfeitException if the program cannot go on, and so loses the game
   */
  int choose(Position position);

  /** Shows the end of a game, to a program that learns from it. */
  default void gameOver(Position end) {}

  /**
   * Frees what the program holds, such as a process, however its game ended. Any thread may call
   * this, more than once, even during {@link #choose}, which may then throw a {@link
   * java.util.concurrent.CancellationException}.
   */
  default void close() {}
}
