package fourcast.book.store;

import java.nio.ByteBuffer;

/** Derives an index's entries from one record of a log, and from nothing else. */
public interface Indexer {
  void index(ByteBuffer record, long offset, Entries entries);

  /** Where the entries go. */
  interface Entries {
    void add(Key key, int slot, long amount);
  }

  /** Raised whenever a record gets other entries, so that older segments are not believed. */
  default int version() {
    return 1;
  }
}
