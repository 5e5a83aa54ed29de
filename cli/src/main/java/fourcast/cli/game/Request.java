package fourcast.cli.game;

/**
 * What a person asks for on their turn.
 *
 * @param move for {@link Kind#MOVE}, the move as they wrote it
 */
public record Request(Kind kind, String move) {
  public static final Request UNDO = new Request(Kind.UNDO, "");
  public static final Request HINT = new Request(Kind.HINT, "");
  public static final Request QUIT = new Request(Kind.QUIT, "");

  /** The things that can be asked for. */
  public enum Kind {
    MOVE,
    UNDO,
    HINT,
    QUIT
  }

  public static Request move(String written) {
    return new Request(Kind.MOVE, written);
  }
}
