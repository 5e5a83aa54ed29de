package fourcast.engine.eval;

/**
 * What each possible line adds to the terms, for the first player less the second.
 *
 * <p>A line's <em>state</em> is its shape times {@code 3^length}, plus its cells as base-3 digits:
 * 0 for empty, 1 and 2 for the players. Each state has {@link #STRIDE} longs: three of terms, in
 * 16-bit lanes so that one addition sums four, and one for the threat that it makes.
 */
final class LineTable {
  static final int TERMS = 12;
  static final int STRIDE = 4;
  static final int THREAT = 3;

  /** Lanes start from this, which keeps a negative sum from borrowing from its neighbour. */
  static final long BIAS = 0x8000_8000_8000_8000L;

  /**
   * Upright or on the floor. Other shapes are 2 if the line slopes, plus the player to whom its
   * first cell falls.
   */
  static final int EASY = 4;

  private LineTable() {}

  static int power(int exponent) {
    return exponent == 0 ? 1 : 3 * power(exponent - 1);
  }

  static long[] build(int length) {
    long[] table = new long[(EASY + 1) * power(length) * STRIDE];
    for (int state = 0; state < table.length / STRIDE; state++) {
      int[] discs = cellsByDigit(state, length);
      int shape = state / power(length);
      for (int player = 0; player < 2; player++) {
        int[] terms = count(length, discs[1 + player], discs[2 - player], shape, player);
        for (int term = 0; term < TERMS; term++) {
          table[state * STRIDE + term / 4] += ((1L - 2L * player) * terms[term]) << (term % 4 * 16);
        }
        if (terms[Term.THREE.index()] > 0) {
          table[state * STRIDE + THREAT] = 1L + Integer.numberOfTrailingZeros(discs[0]);
        }
      }
    }
    return table;
  }

  /** By {@code 2 * state + player}, how much that player may gain from a disc in the line. */
  static byte[] promises(int length) {
    byte[] promises = new byte[(EASY + 1) * power(length) * 2];
    for (int i = 0; i < promises.length; i++) {
      int[] discs = cellsByDigit(i / 2, length);
      int own = discs[1 + i % 2];
      int opposing = discs[2 - i % 2];
      int missing = Integer.bitCount(discs[0]);
      if (own == 0 || opposing == 0) {
        int extending = missing == 2 ? 8 : missing == 3 ? 3 : 1;
        int closing = missing == 2 ? 3 : missing == 3 ? 2 : 1;
        promises[i] = (byte) (opposing == 0 ? extending : closing);
      }
    }
    return promises;
  }

  /**
   * By state, which of a line's features it has, or -1. A line that is open to one player has one
   * for being begun, and one for each way of lacking two discs.
   */
  static byte[] features(int length) {
    byte[] features = new byte[(EASY + 1) * power(length)];
    for (int state = 0; state < features.length; state++) {
      int[] discs = cellsByDigit(state, length);
      int missing = Integer.bitCount(discs[0]);
      int low = Integer.numberOfTrailingZeros(discs[0]);
      int high = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(discs[0]);
      int kind = missing > 2 ? 0 : 1 + high * (high - 1) / 2 + low;
      boolean open = (discs[1] == 0) != (discs[2] == 0) && missing >= 2;
      features[state] = (byte) (open ? 2 * kind + (discs[1] == 0 ? 1 : 0) : -1);
    }
    return features;
  }

  static int featuresPerLine(int length) {
    return 2 + length * (length - 1);
  }

  /** The masks of the empty cells, of the first player's discs and of the second's. */
  private static int[] cellsByDigit(int state, int length) {
    int[] masks = new int[3];
    for (int cell = 0; cell < length; cell++, state /= 3) {
      masks[state % 3] |= 1 << cell;
    }
    return masks;
  }

  private static int[] count(int length, int own, int opposing, int shape, int player) {
    int[] terms = new int[TERMS];
    if (opposing != 0) {
      countBlock(terms, own, opposing);
      int unused = Integer.SIZE - length;
      countBlock(terms, Integer.reverse(own) >>> unused, Integer.reverse(opposing) >>> unused);
    } else if (own != 0) {
      int missing = length - Integer.bitCount(own);
      if (missing <= 2) {
        terms[Term.FOUR.index() - missing] = 1;
      }
      for (int rest = own; (rest & (rest - 1)) != 0; rest &= rest - 1) {
        int gap =
            Integer.numberOfTrailingZeros(rest & (rest - 1)) - Integer.numberOfTrailingZeros(rest);
        if (gap <= 3) {
          terms[Term.NEAR_1.index() + gap - 1]++;
        }
      }
      int fallsToOther = (shape < 2 ? 0 : 0b101010) ^ (shape % 2 == player ? 0 : -1);
      int empty = ~own & ((1 << length) - 1);
      terms[Term.OPEN_LINES.index()] = 1;
      terms[Term.EASY_LINES.index()] = shape == EASY ? 1 : 0;
      terms[Term.ENDGAME_LINES.index()] =
          shape != EASY && missing <= 2 && (empty & fallsToOther) == 0 ? 1 : 0;
    }
    return terms;
  }

  /** A disc at the line's start, and then nothing but a row of opposing discs. */
  private static void countBlock(int[] terms, int own, int opposing) {
    int run = Integer.bitCount(opposing);
    if (own == 1 && opposing == (2 << run) - 2) {
      terms[Term.BLOCK_1.index() + Math.min(run, 3) - 1]++;
    }
  }
}
