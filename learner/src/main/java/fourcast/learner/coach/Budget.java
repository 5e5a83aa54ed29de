package fourcast.learner.coach;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** What one request may spend. Its clock starts when it is made. */
final class Budget {
  /** The solver's part of the time. The rest is kept for estimates of what it did not reach. */
  private static final double SOLVING = 0.7;

  private final long started = System.nanoTime();
  private final long nanos;
  private final long solverNodes;
  private final long searchNodes;
  private final BooleanSupplier cancelled;

  private Budget(Duration time, long solverNodes, long searchNodes, BooleanSupplier cancelled) {
    this.nanos = time.toNanos();
    this.solverNodes = solverNodes;
    this.searchNodes = searchNodes;
    this.cancelled = cancelled;
  }

  /** As much as fits in the time. */
  static Budget ofTime(Duration time, BooleanSupplier cancelled) {
    return new Budget(time, Long.MAX_VALUE, 400 * time.toMillis(), cancelled);
  }

  /** So many nodes, which gives the same result on any machine. */
  static Budget ofNodes(long solverNodes, long searchNodes, BooleanSupplier cancelled) {
    return new Budget(Duration.ofDays(1), solverNodes, searchNodes, cancelled);
  }

  long solverNodes() {
    return solverNodes;
  }

  /** For all the moves together. */
  long searchNodes() {
    return searchNodes;
  }

  long solverNanosLeft() {
    return (long) (nanos * SOLVING) - (System.nanoTime() - started);
  }

  long nanosLeft() {
    return nanos - (System.nanoTime() - started);
  }

  boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  void throwIfCancelled() {
    if (isCancelled()) {
      throw new CancellationException("the review was cancelled");
    }
  }
}
