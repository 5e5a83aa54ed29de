package fourcast.engine.eval;

import fourcast.engine.rules.Rules;

/** A source of corrections to the hand-tuned weights. It may be shared between threads. */
public interface Evaluation {
  /** The hand-tuned weights as they are. */
  Evaluation HAND = rules -> (board, corrections) -> {};

  /** A corrector for one thread and one board. */
  Corrector correctorFor(Rules rules);

  /** Adjusts the weights to a position. It may remember what it saw of the board before. */
  interface Corrector {
    /** Writes what to add to each weight, by {@link Term#index}. The array starts out as zeros. */
    void correct(TermBoard board, float[] corrections);
  }
}
