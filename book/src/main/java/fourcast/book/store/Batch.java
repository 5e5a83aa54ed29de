package fourcast.book.store;

import java.util.Arrays;

/** Entries in memory: on their way into a segment, or those of a log's unindexed tail. */
final class Batch implements Indexer.Entries, Table {
  /** An addition is the two halves of its key, then its amount and slot in one number. */
  static final int STRIDE = 3;

  /** 24 MB of additions, less room for those of one more record. */
  private static final int FULL = STRIDE * ((1 << 20) - 4096);

  private long[] additions = new long[STRIDE * 256];
  private int used;
  private boolean sorted = true;

  @Override
  public void add(Key key, int slot, long amount) {
    if (used == additions.length) {
      additions = Arrays.copyOf(additions, 2 * used);
    }
    additions[used++] = key.high();
    additions[used++] = key.low();
    additions[used++] = amount * Key.SLOTS + slot;
    sorted = false;
  }

  int size() {
    return used / STRIDE;
  }

  boolean isFull() {
    return used >= FULL;
  }

  void clear() {
    used = 0;
  }

  @Override
  public void gather(Key key, long[] gathered) {
    Cursor found = cursorFrom(seek(key.high(), key.low()));
    if (found.next() && found.high == key.high() && found.low == key.low()) {
      found.combineInto(gathered);
    }
  }

  @Override
  public Cursor cursor(long fromHigh) {
    return cursorFrom(seek(fromHigh, Long.MIN_VALUE));
  }

  /** Where the first addition is whose key is not below this one. */
  private int seek(long high, long low) {
    sort();
    int first = 0;
    for (int last = size(); first < last; ) {
      int middle = (first + last) >>> 1;
      if (compare(middle * STRIDE, high, low) < 0) {
        first = middle + 1;
      } else {
        last = middle;
      }
    }
    return first * STRIDE;
  }

  private Cursor cursorFrom(int start) {
    return new Cursor() {
      private int at = start;

      @Override
      boolean next() {
        if (at == used) {
          return false;
        }
        high = additions[at];
        low = additions[at + 1];
        Arrays.fill(slots, 0);
        Key.Kind kind = Key.Kind.of(high);
        for (; at < used && compare(at, high, low) == 0; at += STRIDE) {
          int slot = Math.floorMod(additions[at + 2], Key.SLOTS);
          slots[slot] = kind.combine(slots[slot], Math.floorDiv(additions[at + 2], Key.SLOTS));
        }
        return true;
      }
    };
  }

  private void sort() {
    if (!sorted) {
      KeySort.sort(additions, used);
      sorted = true;
    }
  }

  private int compare(int at, long high, long low) {
    return Key.compare(additions[at], additions[at + 1], high, low);
  }
}
