package fourcast.learner.opponent;

/** What a disc would make along one ray, packed in a byte. */
final class Shape {
  /** Also for a disc that is in no open line, or alone in it. */
  static final int MANY_MISSING = 3;

  private static final int IN_GAP = 16;

  private Shape() {}

  /** The discs that its best open line would still lack: 0 for a win. */
  static int missing(int shape) {
    return shape & 3;
  }

  /** The player's discs that it would join in an unbroken row, up to 3. */
  static int joined(int shape) {
    return shape >> 2 & 3;
  }

  /** Whether it has the player's discs on both sides. */
  static boolean isInGap(int shape) {
    return (shape & IN_GAP) != 0;
  }

  /** Every shape, by the masks of the usable cells and of the player's discs around the cell. */
  static byte[] table(int length) {
    int bits = 2 * (length - 1);
    byte[] table = new byte[1 << (2 * bits)];
    for (int usable = 0; usable < 1 << bits; usable++) {
      int own = 0;
      do {
        table[usable << bits | own] =
            (byte) of(length, withMiddle(own, length), withMiddle(usable, length));
        own = (own - usable) & usable; // The next subset.
      } while (own != 0);
    }
    return table;
  }

  private static int withMiddle(int sides, int length) {
    int middle = 1 << (length - 1);
    return (sides & (middle - 1)) | middle | (sides & -middle) << 1;
  }

  private static int of(int length, int own, int usable) {
    int missing = MANY_MISSING;
    for (int start = 0; start < length; start++) {
      int line = ((1 << length) - 1) << start;
      if ((line & ~usable) == 0 && Integer.bitCount(line & own) > 1) {
        missing = Math.min(missing, Integer.bitCount(line & ~own));
      }
    }
    int ahead = Integer.numberOfTrailingZeros(~(own >> length));
    int behind = Integer.numberOfLeadingZeros(~(own << (Integer.SIZE - length + 1)));
    return missing | Math.min(ahead + behind, 3) << 2 | (ahead > 0 && behind > 0 ? IN_GAP : 0);
  }
}
