package fourcast.engine.search;

import fourcast.engine.rules.Position;

/** The search below the root, and its budget. It allocates nothing per node. */
abstract class Tree {
  /** Few, because until the JIT compiler has run, a node can take a tenth of a millisecond. */
  private static final int NODES_PER_CLOCK_READING = 8;

  private Limits limits = Limits.NONE;
  private long startNanos;
  private long nodes;
  private boolean stopped;

  /** Starts the clock, and puts the position on the board. */
  final void begin(Position root, Limits newLimits) {
    startNanos = System.nanoTime();
    limits = newLimits;
    nodes = 1;
    stopped = false;
    prepare(root, newLimits);
  }

  final long nodes() {
    return nodes;
  }

  /** Whether a limit was met. The score of the call that met it means nothing. */
  final boolean stopped() {
    return stopped;
  }

  /** Counts a node, unless a limit forbids it. */
  final boolean mayEnter() {
    if (nodes >= limits.nodes() || (nodes % NODES_PER_CLOCK_READING == 0 && isTimeToStop())) {
      stopped = true;
      return false;
    }
    nodes++;
    return true;
  }

  abstract void prepare(Position root, Limits limits);

  /** The depth at which a search from the board's position sees every line to its end. */
  abstract int fullDepth();

  /**
   * The mover's score after a safe move, searched {@code depth} plies further: exact inside the
   * window, else a bound on that side of it.
   */
  abstract int scoreMove(int column, int depth, int alpha, int beta);

  private boolean isTimeToStop() {
    return limits.watcher().wantsStop()
        || (limits.nanos() != Long.MAX_VALUE && System.nanoTime() - startNanos >= limits.nanos());
  }
}
