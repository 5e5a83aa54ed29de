package fourcast.book.openings;

import fourcast.engine.rules.Position;

/**
 * A position of a solvable board as one number, shared with its mirror image only. The encoding is
 * part of the file format: a column is {@code height + 1} bits, with a 1 for each disc of the first
 * player and a 1 above the top disc; the key is the smaller of the two readings of the columns.
 */
final class OpeningKey {
  private OpeningKey() {}

  static long of(Position position) {
    int stride = position.rules().height() + 1;
    long key = 0;
    long mirrored = 0;
    for (int column = 0; column < position.rules().width(); column++) {
      int height = position.height(column);
      long bits = 1L << height;
      for (int row = 0; row < height; row++) {
        bits |= position.seatAt(column, row) == 0 ? 1L << row : 0;
      }
      key |= bits << (column * stride);
      mirrored = mirrored << stride | bits;
    }
    return Math.min(key, mirrored);
  }
}
