package fourcast.book.analogy;

/**
 * What tells two columns apart, as bits of a {@code long}. A trait has as many bits as it matters,
 * so a difference is a count of bits. An empty column far from any disc has none. The weights are
 * rounded from a fit to random positions; see docs/book.md.
 *
 * <p>A column has two such sets. Its <em>front</em> is what a move there meets; its <em>back</em>
 * is what waits above that cell.
 */
final class Traits {
  /** The top eight bits are for a win in one move or two. Each counts this many times. */
  private static final int URGENCY = 12;

  private static final int URGENT_AT = 56;

  // The front.
  private static final Gauge OWN_WIN = new Gauge(URGENT_AT, 5);
  private static final Gauge RIVAL_WIN = OWN_WIN.next(3);
  private static final Gauge OWN_THREATS = new Gauge(0, 7, 15, 23);
  private static final Gauge RIVAL_THREATS = OWN_THREATS.next(4, 5);
  private static final Gauge OWN_STARTS = RIVAL_THREATS.next(1, 1, 1, 2);
  private static final Gauge RIVAL_STARTS = OWN_STARTS.next(1, 1, 1, 2);
  private static final Gauge HEIGHT = RIVAL_STARTS.next(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  private static final Gauge ODD_HEIGHT = HEIGHT.next(1);
  private static final Gauge FULL = ODD_HEIGHT.next(1);
  private static final int TOP_DISC_AT = FULL.end();

  // The back: the cell above the landing cell, then wins in higher rows that are odd or even from
  // 1.
  private static final Gauge OWN_WIN_ABOVE = new Gauge(URGENT_AT, 1);
  private static final Gauge RIVAL_WIN_ABOVE = OWN_WIN_ABOVE.next(1);
  private static final Gauge OWN_THREATS_ABOVE = new Gauge(0, 3, 6, 8);
  private static final Gauge RIVAL_THREATS_ABOVE = OWN_THREATS_ABOVE.next(1, 2);
  private static final Gauge OWN_STARTS_ABOVE = RIVAL_THREATS_ABOVE.next(1, 3, 4, 5);
  private static final Gauge RIVAL_STARTS_ABOVE = OWN_STARTS_ABOVE.next(1, 2, 3, 4);
  private static final Gauge OWN_ODD_WIN = RIVAL_STARTS_ABOVE.next(9);
  private static final Gauge OWN_EVEN_WIN = OWN_ODD_WIN.next(3);
  private static final Gauge RIVAL_ODD_WIN = OWN_EVEN_WIN.next(9);
  private static final Gauge RIVAL_EVEN_WIN = RIVAL_ODD_WIN.next(6);

  private static final long[] OWN_FRONT = byChances(OWN_WIN, OWN_THREATS, OWN_STARTS);
  private static final long[] RIVAL_FRONT = byChances(RIVAL_WIN, RIVAL_THREATS, RIVAL_STARTS);
  private static final long[] OWN_ABOVE =
      byChances(OWN_WIN_ABOVE, OWN_THREATS_ABOVE, OWN_STARTS_ABOVE);
  private static final long[] RIVAL_ABOVE =
      byChances(RIVAL_WIN_ABOVE, RIVAL_THREATS_ABOVE, RIVAL_STARTS_ABOVE);

  private Traits() {}

  static int difference(long one, long other) {
    long differing = one ^ other;
    return Long.bitCount(differing) + (URGENCY - 1) * Long.bitCount(differing >>> URGENT_AT);
  }

  /** The part of a front that a column has by its height alone. */
  static long ofHeight(int discs, boolean full) {
    return HEIGHT.show(discs) | ODD_HEIGHT.show(discs % 2) | FULL.show(full ? 1 : 0);
  }

  /** The rest of a front, from {@link Lanes#chances} and {@link Lanes#discUnder}. */
  static long ofLandingCell(int chances, int discUnder) {
    return OWN_FRONT[Stretches.own(chances)]
        | RIVAL_FRONT[Stretches.rivals(chances)]
        | (long) discUnder << TOP_DISC_AT;
  }

  static long ofCellAbove(int chances) {
    return OWN_ABOVE[Stretches.own(chances)] | RIVAL_ABOVE[Stretches.rivals(chances)];
  }

  static long ofHigherCell(int chances, int row) {
    int own = Stretches.wins(Stretches.own(chances));
    int rivals = Stretches.wins(Stretches.rivals(chances));
    if (own + rivals == 0) {
      return 0;
    }
    return row % 2 == 0
        ? OWN_ODD_WIN.show(own) | RIVAL_ODD_WIN.show(rivals)
        : OWN_EVEN_WIN.show(own) | RIVAL_EVEN_WIN.show(rivals);
  }

  private static long[] byChances(Gauge wins, Gauge threats, Gauge starts) {
    long[] traits = new long[1 << Stretches.BITS_PER_SIDE];
    for (int side = 0; side < traits.length; side++) {
      traits[side] =
          wins.show(Stretches.wins(side))
              | threats.show(Stretches.threats(side))
              | starts.show(Stretches.starts(side));
    }
    return traits;
  }

  /** A run of bits that fills up with a count, so that near counts differ in few bits. */
  private static final class Gauge {
    private final int at;

    /** How many bits are set for a count of 1, of 2, and so on; the last holds for any more. */
    private final int[] levels;

    Gauge(int at, int... levels) {
      this.at = at;
      this.levels = levels;
    }

    Gauge next(int... nextLevels) {
      return new Gauge(end(), nextLevels);
    }

    int end() {
      return at + levels[levels.length - 1];
    }

    long show(int count) {
      return count == 0 ? 0 : ((1L << levels[Math.min(count, levels.length) - 1]) - 1) << at;
    }
  }
}
