package fourcast.book.advice;

import fourcast.book.Outcome;
import fourcast.engine.rules.Position;
import fourcast.engine.solver.ExactScore;

/**
 * What a move is certain to lead to, with best play.
 *
 * @param outcome for the seat that makes the move
 * @param moves how many the winner needs from now, at most; 0 for a draw
 */
public record Proof(Outcome outcome, int moves) {
  /** What an exact score says, in a game for two. */
  public static Proof ofScore(Position position, int score) {
    return score == 0
        ? new Proof(Outcome.DRAW, 0)
        : ofEnding(position, score > 0, ExactScore.lastMove(position, score));
  }

  static Proof ofEnding(Position position, boolean moverWins, int lastMove) {
    return new Proof(moverWins ? Outcome.WIN : Outcome.LOSS, (lastMove - position.ply() + 1) / 2);
  }
}
