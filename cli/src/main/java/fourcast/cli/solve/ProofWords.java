package fourcast.cli.solve;

import fourcast.book.Outcome;
import fourcast.book.advice.Proof;
import fourcast.cli.terminal.Seats;
import fourcast.engine.rules.Position;

/** A proven result as people say it: "Red wins in 21 moves". */
public final class ProofWords {
  private ProofWords() {}

  /** {@code exact} says that the winner cannot be faster. */
  public static String of(Position position, Proof proof, boolean exact) {
    if (proof.outcome() == Outcome.DRAW) {
      return "A draw";
    }
    int mover = position.seatToMove();
    int next = position.rules().split() ? mover ^ 1 : (mover + 1) % position.rules().players();
    return Seats.name(proof.outcome() == Outcome.WIN ? mover : next)
        + (exact || proof.moves() == 1 ? " wins in " : " wins within ")
        + proof.moves()
        + (proof.moves() == 1 ? " move" : " moves");
  }
}
