package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;

/**
 * Reads a position as digits ({@code 4453}), numbers ({@code 10,10,9}), letters ({@code ddec},
 * {@code 1. d1 d2 2. e1 c1}), a link with a {@code pos=} parameter, or {@code start}. {@link
 * Position#toString} writes one.
 */
public final class Notation {
  private Notation() {}

  /** The position, with columns counted from 1. */
  public static Position parse(Rules rules, String text) {
    return parse(rules, text, false);
  }

  /**
   * The position. Letters mean the same whether or not numbers count from 0.
   *
   * @throws BadInputException naming the first bad move and the cause
   */
  public static Position parse(Rules rules, String text, boolean zeroBased) {
    String moves = Link.isLink(text) ? Link.movesOf(text.strip()) : text;
    Position position = Position.start(rules);
    if (moves.strip().equalsIgnoreCase("start")) {
      return position;
    }
    for (WrittenMove move : MoveScanner.scan(rules, moves)) {
      try {
        position = position.play(move.columnIn(position, zeroBased));
      } catch (BadInputException e) {
        String hint = move.zeroBasedHint(rules, zeroBased);
        throw new BadInputException("move " + (position.ply() + 1) + ": " + e.getMessage() + hint);
      }
    }
    return position;
  }

  /**
   * The legal column that one typed move names: {@code 4}, {@code d} or {@code d2}.
   *
   * @throws BadInputException with the reason, if it names none
   */
  public static int parseMove(Position position, String text) {
    return MoveScanner.scanOne(position.rules(), text.strip()).columnIn(position, false);
  }
}
