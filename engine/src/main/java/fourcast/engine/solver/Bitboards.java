package fourcast.engine.solver;

import fourcast.engine.rules.Position;

/**
 * Sets of cells as the bits of a long. Each column has a guard bit on top, which stops shifts and
 * carries from running into the next. On 7x6:
 *
 * <pre>
 *   6 13 20 27 34 41 48   guards
 *   5 12 19 26 33 40 47
 *   4 11 18 25 32 39 46
 *   3 10 17 24 31 38 45
 *   2  9 16 23 30 37 44
 *   1  8 15 22 29 36 43
 *   0  7 14 21 28 35 42   bottom
 * </pre>
 *
 * <p>So a step along a line is a shift: 1 up, height + 1 across, and one less or more on the
 * diagonals. This is a record because the JIT compiler folds the fields of a constant record.
 *
 * @param board every cell
 * @param topParity the top row and every second row below it
 */
record Bitboards(int width, int height, long bottom, long board, long topParity) {
  static Bitboards of(int width, int height) {
    long bottom = 0;
    for (int column = 0; column < width; column++) {
      bottom |= 1L << (column * (height + 1));
    }
    long topParity = 0;
    for (int row = height - 1; row >= 0; row -= 2) {
      topParity |= bottom << row;
    }
    return new Bitboards(width, height, bottom, (bottom << height) - bottom, topParity);
  }

  int cells() {
    return width * height;
  }

  int bits() {
    return width * (height + 1);
  }

  long discs(Position position, int seat) {
    long discs = 0;
    for (int column = 0; column < width; column++) {
      for (int row = 0; row < height; row++) {
        if (position.seatAt(column, row) == seat) {
          discs |= 1L << (column * (height + 1) + row);
        }
      }
    }
    return discs;
  }

  /** All of the column that holds this one cell. */
  long columnOf(long cell) {
    int bit = Long.numberOfTrailingZeros(cell);
    return ((1L << height) - 1) << (bit - bit % (height + 1));
  }

  long playable(long taken) {
    return taken + bottom & board;
  }

  /** In each column, the cells up to and including the lowest of {@code stops}, or all. */
  long upTo(long stops) {
    long guarded = stops | bottom << height;
    return (guarded - bottom ^ guarded) & board;
  }

  /** The empty cells that would complete a line of these discs. */
  long threats(long discs, long taken) {
    long vertical = discs << 1 & discs << 2 & discs << 3;
    long others = gaps(discs, height) | gaps(discs, height + 1) | gaps(discs, height + 2);
    return (vertical | others) & (board ^ taken);
  }

  boolean hasLine(long cells) {
    return (lines(cells, 1)
            | lines(cells, height)
            | lines(cells, height + 1)
            | lines(cells, height + 2))
        != 0;
  }

  /** The first cell of each line of four within {@code cells} that runs along {@code step}. */
  static long lines(long cells, int step) {
    long pairs = cells & cells >>> step;
    return pairs & pairs >>> (2 * step);
  }

  /** The cells of the lines that begin at {@code starts}. */
  static long spread(long starts, int step) {
    long pairs = starts | starts << step;
    return pairs | pairs << (2 * step);
  }

  /**
   * A number that two positions share only if the same lines remain open to each player over the
   * same empty cells, so that their scores are equal. It is a disc set of the opponent plus a mark
   * above each column, where that set keeps only the discs that still matter: those in a line that
   * the opponent can complete, and those that block a line of the mover.
   */
  long key(long own, long opponent) {
    long taken = own | opponent;
    long empty = board ^ taken;
    long useful = inOpenLines(opponent | empty, taken) & opponent;
    long blocking = inOpenLines(board ^ useful, taken) & opponent;
    return useful | blocking | taken + bottom;
  }

  long mirror(long bits) {
    long column = (2L << height) - 1;
    long mirrored = 0;
    for (int i = 0; i < width; i++) {
      mirrored = mirrored << (height + 1) | (bits >>> (i * (height + 1)) & column);
    }
    return mirrored;
  }

  /** The cells of the lines within {@code cells} that are not yet filled. */
  private long inOpenLines(long cells, long taken) {
    return inOpenLines(cells, taken, 1)
        | inOpenLines(cells, taken, height)
        | inOpenLines(cells, taken, height + 1)
        | inOpenLines(cells, taken, height + 2);
  }

  private static long inOpenLines(long cells, long taken, int step) {
    return spread(lines(cells, step) & ~lines(taken, step), step);
  }

  private static long gaps(long discs, int step) {
    long behind = discs << step & discs << (2 * step);
    long ahead = discs >>> step & discs >>> (2 * step);
    return (behind & (discs << (3 * step) | discs >>> step))
        | (ahead & (discs >>> (3 * step) | discs << step));
  }
}
