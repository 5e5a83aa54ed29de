package fourcast.engine.player;

/**
 * A program cannot go on, and loses its game. The message is fit to follow "NAME forfeits: ", and
 * may quote the program's own output.
 */
public final class ForfeitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ForfeitException(String reason) {
    super(reason);
  }
}
