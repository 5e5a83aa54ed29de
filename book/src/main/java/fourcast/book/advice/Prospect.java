package fourcast.book.advice;

import fourcast.book.Counts;
import fourcast.book.Outcome;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * All that is known of one legal move, from the mover's side.
 *
 * @param score the exact one
 * @param chance the search's guess at the mover's share of the points, from 0 to 1
 */
public record Prospect(
    int column, OptionalInt score, Optional<Proof> proof, OptionalDouble chance, Counts counts) {

  boolean isProven(Outcome outcome) {
    return proof.isPresent() && proof.get().outcome() == outcome;
  }

  /** The chance, or an even one where the search gave none, as for a proven draw. */
  double share() {
    return chance.orElse(0.5);
  }

  int provenMoves() {
    return proof.orElseThrow().moves();
  }
}
