package fourcast.book.analogy;

/** How much of the library a look-up takes in, for played games and for self-play each. */
public enum Reach {
  /** For a player, who asks at every move. */
  QUICK(1 << 19, 40_000),

  /** Some 130,000 games on 7x6, so that a larger library is no slower to ask. */
  USUAL(8 << 20, 1_000_000),

  /** Every position of every game. */
  ALL(Long.MAX_VALUE, Long.MAX_VALUE);

  /** Of the log, from its end. */
  final long bytes;

  /** Positions times their width, which is what comparing them costs. */
  final long columns;

  Reach(long bytes, long columns) {
    this.bytes = bytes;
    this.columns = columns;
  }
}
