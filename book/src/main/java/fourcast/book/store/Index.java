package fourcast.book.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** What is derived from a log: segments, and in memory the tail that they do not reflect. */
final class Index implements IndexedLog.View, AutoCloseable {
  private final LogFile log;
  private final Indexer indexer;
  private final Consumer<String> notices;
  private final SegmentChain chain;
  private Batch tail = new Batch();

  /** The part of the log that is in the tail. */
  private Span tailSpan = new Span(0, 0);

  private int tailStamp;

  /** The length and stamp of the log when last seen. */
  private long seenEnd = -1;

  private int seenStamp;

  Index(LogFile log, Indexer indexer, Consumer<String> notices) {
    this.log = log;
    this.indexer = indexer;
    this.notices = notices;
    // The version is in the folder's name, so that no version touches another's segments.
    chain = new SegmentChain(log.indexFolder(indexer.version()));
  }

  SegmentChain chain() {
    return chain;
  }

  boolean reflects(LogReader reader) throws IOException {
    return seenEnd == reader.end() && isOf(reader);
  }

  /** Whether this is the log that was last seen, which may have grown since. */
  boolean isOf(LogReader reader) throws IOException {
    return seenStamp == reader.stampAt(seenEnd);
  }

  @Override
  public long[] get(Key key) {
    long[] gathered = new long[Key.SLOTS];
    for (Segment segment : chain.segments()) {
      segment.gather(key, gathered);
    }
    tail.gather(key, gathered);
    return gathered;
  }

  @Override
  public long countKeys(Key.Kind kind) {
    long count = 0;
    for (Cursor all = cursor(kind.prefix()); all.next() && Key.Kind.of(all.high) == kind; ) {
      count++;
    }
    return count;
  }

  @Override
  public void walk(long fromHigh, long toHigh, BiPredicate<Key, long[]> goesOn) {
    for (Cursor all = cursor(fromHigh); all.next() && all.high <= toHigh; ) {
      if (!goesOn.test(new Key(all.high, all.low), all.slots)) {
        return;
      }
    }
  }

  private Cursor cursor(long fromHigh) {
    List<Table> tables = new ArrayList<>(chain.segments());
    tables.add(tail);
    return new MergedCursor(tables, fromHigh);
  }

  /** Takes into memory what the segments lack. Writes nothing. */
  void readTail(LogReader reader) throws IOException {
    if (tailSpan.from() != chain.end() || tailStamp != reader.stampAt(tailSpan.to())) {
      tail = new Batch();
      tailSpan = new Span(chain.end(), chain.end());
    }
    long end = reader.end();
    if (tailSpan.to() < end) {
      for (Span damage :
          reader.scan(tailSpan.to(), (record, offset) -> indexer.index(record, offset, tail))) {
        if (damage.to() == reader.end()) {
          end = damage.from(); // It may be a record that is being written.
        } else if (!log.isSetAside(damage)) {
          notices.accept(log.describe(damage) + " are skipped");
        }
      }
    }
    tailSpan = new Span(chain.end(), end);
    tailStamp = reader.stampAt(end);
    seenEnd = reader.end();
    seenStamp = reader.stampAt(seenEnd);
  }

  /** For a writer: puts into segments what they lack, and sets damage aside. */
  void writeTail(LogReader reader) throws IOException {
    forget();
    chain.deleteOthers();
    Batch batch = new Batch();
    List<Span> damaged =
        reader.scan(
            chain.end(),
            (ByteBuffer record, long offset) -> {
              if (batch.isFull()) {
                chain.extend(batch, offset, reader);
                batch.clear();
              }
              indexer.index(record, offset, batch);
            });
    for (Span damage : damaged) {
      if (!log.isSetAside(damage)) {
        log.setAside(damage, reader);
        notices.accept(log.describe(damage) + " are set aside in " + log.asideFile(damage));
      }
    }
    if (chain.end() < reader.end()) {
      chain.extend(batch, reader.end(), reader);
    }
  }

  /** Makes the next reader look at the disk again. */
  void forget() {
    seenEnd = -1;
    tail = new Batch();
    tailSpan = new Span(0, 0);
  }

  @Override
  public void close() {
    forget();
    chain.close();
  }
}
