package fourcast.learner.coach;

import fourcast.book.Outcome;
import fourcast.engine.rules.Position;
import fourcast.engine.solver.ExactScore;

/**
 * What a move leads to for the seat that makes it.
 *
 * @param outcome with best play; unknown unless it is proven
 * @param moves how many the winner needs at most, this one included if it is theirs; else 0
 * @param isExact whether the winner cannot be faster
 * @param share of the points, from 0 to 1; a guess where the outcome is unknown. With more than two
 *     sides, a guess is only relative: a half for the best move that decides nothing.
 */
public record Value(Outcome outcome, int moves, boolean isExact, double share) {
  static final Value DRAW = new Value(Outcome.DRAW, 0, true, 0.5);

  static Value win(int moves, boolean isExact) {
    return new Value(Outcome.WIN, moves, isExact, 1);
  }

  static Value loss(int moves, boolean isExact) {
    return new Value(Outcome.LOSS, moves, isExact, 0);
  }

  static Value guess(double share) {
    return new Value(Outcome.UNKNOWN, 0, false, share);
  }

  /** The value of a move from this position that has this exact score. */
  static Value ofScore(Position before, int score) {
    int moves = (ExactScore.lastMove(before, score) - before.ply() + 1) / 2;
    return score == 0 ? DRAW : score > 0 ? win(moves, true) : loss(moves, true);
  }

  public boolean isProven() {
    return outcome != Outcome.UNKNOWN;
  }

  /** With two sides, the value of the move that this one is the best answer to. */
  Value forPreviousMove() {
    return switch (outcome) {
      case WIN -> loss(moves, isExact);
      case LOSS -> win(moves + 1, isExact);
      case DRAW -> DRAW;
      case UNKNOWN -> guess(1 - share);
    };
  }

  /** Higher for the better move. */
  double rank() {
    return switch (outcome) {
      case WIN -> 1000 - moves;
      case LOSS -> moves - 1000;
      case DRAW, UNKNOWN -> share;
    };
  }
}
