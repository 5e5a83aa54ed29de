package fourcast.book.store;

/** Walks over entries in the order of their keys, without an object for each. */
abstract class Cursor {
  long high;
  long low;
  final long[] slots = new long[Key.SLOTS];

  /** Moves to the next entry, at first to the first; false when there is none. */
  abstract boolean next();

  /** Whether all that was counted here has been taken back. */
  final boolean isEmpty() {
    return (slots[0] | slots[1] | slots[2] | slots[3]) == 0;
  }

  /** Takes this entry into the numbers gathered so far for its key. */
  final void combineInto(long[] gathered) {
    Key.Kind kind = Key.Kind.of(high);
    for (int slot = 0; slot < Key.SLOTS; slot++) {
      gathered[slot] = kind.combine(gathered[slot], slots[slot]);
    }
  }
}
