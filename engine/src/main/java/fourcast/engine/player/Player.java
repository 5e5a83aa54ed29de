package fourcast.engine.player;

import fourcast.engine.rules.Position;

/** A program that plays one game at a time, on one thread. */
public interface Player {
  /** A legal column for the seat to move. The game must not be over. */
  int choose(Position position);

  /** Shows the end of a game, to a program that learns from it. */
  default void gameOver(Position end) {}
}
