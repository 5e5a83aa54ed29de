package fourcast.cli.game;

import fourcast.engine.rules.Position;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Shows a {@link Game} to people, and takes their moves. */
public interface GameView {
  /** Waits for the person who is to move. Once nobody is there, the answer is to quit. */
  Request ask(Position position) throws IOException;

  /** Runs a program's choice of a column, which may take long. */
  int whileThinking(IntSupplier choice);

  void moved(Position before, Position after);

  /** The request could not be met. The same person is asked again. */
  void refused(String reason);

  void undone(Position position);

  void hinted(int column);

  /**
   * The game is over or was left. This may come from any thread.
   *
   * @param id what the library calls the game, if it is there
   */
  void ended(Position position, Optional<String> id);
}
