package fourcast.book.store;

import static fourcast.book.store.Batch.STRIDE;

/**
 * Sorts a batch's additions in place, a digit of the key at a time. The JDK sorts only single
 * numbers or objects, and an object for each addition would triple the memory.
 */
final class KeySort {
  private static final int DIGIT_BITS = 8;
  private static final int DIGITS = 1 << DIGIT_BITS;
  private static final int FEW = 32 * STRIDE;

  private final long[] items;

  private KeySort(long[] items) {
    this.items = items;
  }

  static void sort(long[] items, int end) {
    new KeySort(items).byDigit(0, end, Long.SIZE - DIGIT_BITS);
  }

  private void byDigit(int from, int to, int shift) {
    // With the high halves used up, what is left is one key many times, so already in order.
    if (to - from <= FEW || shift < 0) {
      byInsertion(from, to);
      return;
    }
    int[] ends = new int[DIGITS];
    for (int at = from; at < to; at += STRIDE) {
      ends[digit(at, shift)] += STRIDE;
    }
    int[] next = new int[DIGITS];
    for (int digit = 0, end = from; digit < DIGITS; digit++) {
      next[digit] = end;
      end += ends[digit];
      ends[digit] = end;
    }
    for (int digit = 0, start = from; digit < DIGITS; start = ends[digit++]) {
      while (next[digit] < ends[digit]) {
        int found = digit(next[digit], shift);
        swap(next[digit], next[found]);
        next[found] += STRIDE;
      }
      byDigit(start, ends[digit], shift - DIGIT_BITS);
    }
  }

  private void byInsertion(int from, int to) {
    for (int next = from + STRIDE; next < to; next += STRIDE) {
      for (int at = next; at > from && comesBefore(at, at - STRIDE); at -= STRIDE) {
        swap(at, at - STRIDE);
      }
    }
  }

  private int digit(int at, int shift) {
    return (int) (items[at] >>> shift) & (DIGITS - 1);
  }

  private boolean comesBefore(int one, int other) {
    return Key.compare(items[one], items[one + 1], items[other], items[other + 1]) < 0;
  }

  private void swap(int one, int other) {
    for (int i = 0; i < STRIDE; i++) {
      long kept = items[one + i];
      items[one + i] = items[other + i];
      items[other + i] = kept;
    }
  }
}
