package fourcast.book.analogy;

import fourcast.engine.rules.Rules;

/**
 * A board of any size as one seat sees it against one rival colour. Each row, column and diagonal
 * is a lane: a {@code long} with two bits a cell. So a move is four writes, and what a cell offers
 * either side is four look-ups.
 */
final class Lanes {
  private final int width;
  private final int height;

  /** How many blocked cells pad each end of a lane. */
  private final int padding;

  private final int[] marks;
  private final long[] empty;
  private final long[] lanes;
  private final Stretches stretches;

  Lanes(Rules rules, int seat, int rivalColour) {
    width = rules.width();
    height = rules.height();
    padding = rules.connect() - 1;
    stretches = Stretches.of(rules.connect());
    marks = new int[rules.players()];
    for (int other = 0; other < marks.length; other++) {
      int colour = rules.colourOf(other);
      int otherwise = colour == rivalColour ? Stretches.RIVAL : Stretches.BLOCKED;
      marks[other] = colour == rules.colourOf(seat) ? Stretches.OWN : otherwise;
    }
    lanes = new long[3 * (width + height)];
    for (int column = 0; column < width; column++) {
      for (int row = 0; row < height; row++) {
        mark(column, row, Stretches.BLOCKED);
      }
    }
    empty = new long[lanes.length];
    for (int lane = 0; lane < lanes.length; lane++) {
      empty[lane] = ~lanes[lane];
    }
    clear();
  }

  void clear() {
    System.arraycopy(empty, 0, lanes, 0, lanes.length);
  }

  void place(int seat, int column, int row) {
    mark(column, row, marks[seat]);
  }

  /** The sum of {@link Stretches#chances} over the four directions through an empty cell. */
  int chances(int column, int row) {
    return stretches.chances(lanes[column] >>> (2 * row))
        + stretches.chances(lanes[width + row] >>> (2 * column))
        + stretches.chances(lanes[rising(column, row)] >>> (2 * column))
        + stretches.chances(lanes[falling(column, row)] >>> (2 * column));
  }

  /**
   * Two bits that tell an own disc under the cell from a rival one, and both from the floor's 0.
   */
  int discUnder(int column, int row) {
    return (int) (~lanes[column] >>> (2 * (row + padding - 1))) & Stretches.BLOCKED;
  }

  private void mark(int column, int row, long mark) {
    long across = mark << (2 * (column + padding));
    lanes[column] |= mark << (2 * (row + padding));
    lanes[width + row] |= across;
    lanes[rising(column, row)] |= across;
    lanes[falling(column, row)] |= across;
  }

  private int rising(int column, int row) {
    return width + 2 * height + column - row;
  }

  private int falling(int column, int row) {
    return 2 * (width + height) + column + row;
  }
}
