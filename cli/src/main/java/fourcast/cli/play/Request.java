package fourcast.cli.play;

/**
 * What a person asks for on their turn.
 *
 * @param move for {@link Kind#MOVE}, the move as they wrote it
 */
record Request(Kind kind, String move) {
  static final Request UNDO = new Request(Kind.UNDO, "");
  static final Request HINT = new Request(Kind.HINT, "");
  static final Request RESIGN = new Request(Kind.RESIGN, "");
  static final Request QUIT = new Request(Kind.QUIT, "");

  /** The things that can be asked for. */
  enum Kind {
    MOVE,
    UNDO,
    HINT,
    RESIGN,
    QUIT
  }

  static Request move(String written) {
    return new Request(Kind.MOVE, written);
  }
}
