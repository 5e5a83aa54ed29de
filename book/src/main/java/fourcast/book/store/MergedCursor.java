package fourcast.book.store;

import java.util.Arrays;
import java.util.List;

/** The entries of several tables as those of one. */
final class MergedCursor extends Cursor {
  /** Too few for a heap to pay. The first {@code open} of them stand on an entry. */
  private final Cursor[] sources;

  private int open;

  MergedCursor(List<? extends Table> tables, long fromHigh) {
    sources = new Cursor[tables.size()];
    for (Table table : tables) {
      Cursor source = table.cursor(fromHigh);
      if (source.next()) {
        sources[open++] = source;
      }
    }
  }

  @Override
  boolean next() {
    if (open == 0) {
      return false;
    }
    long least = Long.MAX_VALUE;
    for (int i = 0; i < open; i++) {
      least = Math.min(least, sources[i].high);
    }
    high = least;
    low = Long.MAX_VALUE;
    for (int i = 0; i < open; i++) {
      if (sources[i].high == least) {
        low = Math.min(low, sources[i].low);
      }
    }
    Arrays.fill(slots, 0);
    for (int i = open - 1; i >= 0; i--) {
      Cursor source = sources[i];
      if (source.high == least && source.low == low) {
        source.combineInto(slots);
        if (!source.next()) {
          sources[i] = sources[--open];
        }
      }
    }
    return true;
  }
}
