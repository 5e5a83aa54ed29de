package fourcast.book.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * An append-only log, which is the truth, with an index that catches up with it and is derived
 * again when damaged. Threads and processes may share one. Failures of the disk, and a log of a
 * newer format, throw {@link UncheckedIOException} with a message for the user.
 */
public final class IndexedLog implements AutoCloseable {
  /** How much of the log a reader indexes in memory rather than wait for a busy writer. */
  private static final long LONGEST_TAIL = 1 << 20;

  /** Far above the length of any chain, since each repair rids it of a damaged segment. */
  private static final int MOST_REPAIRS = 100;

  private final LogFile log;
  private final Index index;
  private final long slack;
  private final Consumer<String> notices;

  /** The index as of one moment. */
  public interface View {
    /** The key's {@link Key#SLOTS} numbers; zeros if it has no entry. */
    long[] get(Key key);

    /** Reads every entry of the kind. */
    long countKeys(Key.Kind kind);

    /** Visits in order the entries whose keys' high halves are in the range, until told to stop. */
    void walk(long fromHigh, long toHigh, BiPredicate<Key, long[]> goesOn);
  }

  /**
   * Touches no file yet.
   *
   * @param slack how many bytes of the log may wait for a segment
   */
  public IndexedLog(Path home, String name, Indexer indexer, long slack, Consumer<String> notices) {
    this.log = new LogFile(home, name);
    this.index = new Index(log, indexer, notices);
    this.slack = slack;
    this.notices = notices;
  }

  /** The length of the log. */
  public long logBytes() {
    try (LogReader reader = log.reader()) {
      return reader.end() == LogFormat.HEADER_SIZE ? 0 : reader.end();
    } catch (IOException e) {
      throw Disk.failure("read", log.path(), e);
    }
  }

  public synchronized long indexBytes() {
    return read(view -> index.chain().segments().stream().mapToLong(s -> s.file().bytes()).sum());
  }

  /** Answers from the index. The question is asked again if it meets a damaged segment. */
  public synchronized <T> T read(Function<View, T> question) {
    try {
      return repairing(
          () -> {
            refresh();
            return question.apply(index);
          });
    } catch (IOException e) {
      throw Disk.failure("read", log.path(), e);
    }
  }

  /**
   * Appends the records that the function makes, and forces them to the disk. No other writer comes
   * between what the function sees and the append.
   */
  public synchronized List<byte[]> append(Function<View, List<byte[]>> maker) {
    return writing(
        () -> {
          List<byte[]> records =
              repairing(
                  () -> {
                    catchUp(true);
                    return maker.apply(index);
                  });
          if (!records.isEmpty()) {
            log.append(records);
            indexWhatWasSaved();
          }
          return records;
        });
  }

  /** Drops the oldest records, so that about so many bytes remain. */
  public synchronized void keepNewest(long bytes) {
    writing(
        () -> {
          List<byte[]> kept = new ArrayList<>();
          try (LogReader reader = log.reader()) {
            reader.scan(
                Math.max(LogFormat.HEADER_SIZE, reader.end() - bytes),
                (record, offset) -> {
                  byte[] copy = new byte[record.remaining()];
                  record.get(copy);
                  kept.add(copy);
                });
          }
          log.replaceWith(kept);
          return deriveAnew();
        });
  }

  /** Streams the intact records, oldest first, and reports damage between them. */
  public void scan(RecordVisitor visitor) {
    try (LogReader reader = log.reader()) {
      for (Span damage : reader.scan(LogFormat.HEADER_SIZE, visitor)) {
        // Unless the log has grown since: then its end was being written.
        boolean settled = damage.to() < reader.end() || logBytes() == reader.end();
        if (settled && !log.isSetAside(damage)) {
          notices.accept(log.describe(damage) + " are skipped");
        }
      }
    } catch (IOException e) {
      throw Disk.failure("read", log.path(), e);
    }
  }

  /** Streams the intact records in the log's last so many bytes, and says if that was all of it. */
  public boolean scanNewest(long bytes, RecordVisitor visitor) {
    try (LogReader reader = log.reader()) {
      long from = Math.max(LogFormat.HEADER_SIZE, reader.end() - bytes);
      reader.scan(from, visitor);
      return from == LogFormat.HEADER_SIZE;
    } catch (IOException e) {
      throw Disk.failure("read", log.path(), e);
    }
  }

  /** A number that changes when the log grows or is replaced. */
  public long revision() {
    try (LogReader reader = log.reader()) {
      return reader.end() ^ (long) reader.stampAt(reader.end()) << Integer.SIZE;
    } catch (IOException e) {
      throw Disk.failure("read", log.path(), e);
    }
  }

  /** The records at offsets that the index has, less any that have been damaged since. */
  public synchronized List<ByteBuffer> records(Function<View, List<Long>> offsetsIn) {
    while (true) {
      List<Long> offsets = read(offsetsIn);
      try (LogReader reader = log.reader()) {
        // Offsets mean nothing in a log that another process has swapped in meanwhile.
        if (index.isOf(reader)) {
          List<ByteBuffer> records = new ArrayList<>();
          for (long offset : offsets) {
            reader.recordAt(offset).ifPresent(records::add);
          }
          return records;
        }
      } catch (IOException e) {
        throw Disk.failure("read", log.path(), e);
      }
    }
  }

  /**
   * Swaps in a log of the edited records, and deletes all else that came of the old one, damaged
   * bytes included. The old log is the last to go, so an edit that was cut short can be repeated.
   *
   * @return the number of damaged spans that were dropped
   */
  public synchronized int rewrite(UnaryOperator<ByteBuffer> edit) {
    return writing(
        () -> {
          int damaged;
          try (LogDraft draft = new LogDraft(log)) {
            try (LogReader reader = log.reader()) {
              RecordVisitor copy = (record, offset) -> draft.add(edit.apply(record));
              damaged = reader.scan(LogFormat.HEADER_SIZE, copy).size();
            }
            draft.force();
            index.close();
            damaged = Math.max(damaged, log.asideFiles().size());
            log.deleteDerived();
            draft.publish();
          }
          indexWhatWasSaved();
          return damaged;
        });
  }

  /** The bytes that were set aside as damaged. */
  public List<byte[]> damagedBytes() {
    try {
      List<byte[]> copies = new ArrayList<>();
      for (Path file : log.asideFiles()) {
        copies.add(Files.readAllBytes(file));
      }
      return copies;
    } catch (IOException e) {
      throw Disk.failure("read", log.home().resolve("damaged"), e);
    }
  }

  /** Reads every byte and repairs nothing. Keeps writers out, whose work would look like damage. */
  public synchronized Findings check() {
    try (WriterLock unused = exists() && isWritable() ? lock() : null) {
      return Findings.of(log, index.chain());
    } catch (IOException e) {
      throw Disk.failure("read", log.path(), e);
    }
  }

  /** Derives the whole index from the log again. */
  public synchronized void rebuild() {
    if (exists() || Files.isDirectory(log.home().resolve("book"))) {
      writing(this::deriveAnew);
    }
  }

  @Override
  public synchronized void close() {
    index.close();
  }

  private interface Action<T> {
    T run() throws IOException;
  }

  private <T> T writing(Action<T> action) {
    logBytes(); // Refuses a newer format before even a lock file is made.
    try (WriterLock unused = lock()) {
      return action.run();
    } catch (IOException e) {
      throw Disk.failure("write", log.path(), e);
    }
  }

  private <T> T repairing(Action<T> action) throws IOException {
    for (int repairs = 0; ; repairs++) {
      try {
        return action.run();
      } catch (DamagedSegmentException e) {
        if (repairs == MOST_REPAIRS) {
          throw new IOException(e.getMessage(), e);
        }
        // A file that is gone was merged by another process, between listing and opening.
        if (Files.exists(e.file())) {
          notices.accept(e.getMessage() + "; rebuilding it from " + log.path());
          index.chain().distrust(e.file());
        }
        index.forget();
      }
    }
  }

  /** A reader's catching up. It turns writer only for segments that no writer is seeing to. */
  private void refresh() throws IOException {
    try (LogReader reader = log.reader()) {
      if (index.reflects(reader)) {
        return;
      }
      index.chain().reload(reader);
      long behind = reader.end() - index.chain().end();
      if (behind <= slack || !isWritable() || !tryToCatchUp(behind > LONGEST_TAIL)) {
        index.readTail(reader);
      }
    }
  }

  private boolean tryToCatchUp(boolean wait) throws IOException {
    try (WriterLock lock = wait ? lock() : WriterLock.takeIfFree(log.home(), log.name())) {
      if (lock != null) {
        catchUp(true);
      }
      return lock != null;
    } catch (IOException e) {
      notices.accept(Disk.failure("index", log.path(), e).getMessage());
      try (LogReader reader = log.reader()) {
        index.chain().reload(reader);
      }
      return false;
    }
  }

  /** A writer's catching up. Being behind is news, unless the writer has just appended. */
  private void catchUp(boolean isNews) throws IOException {
    try (LogReader reader = log.reader()) {
      index.chain().reload(reader);
      if (reader.end() - index.chain().end() > slack) {
        if (isNews && !index.chain().isRepairing()) {
          notices.accept("bringing the book up to date with " + log.path());
        }
        index.writeTail(reader);
      } else {
        index.chain().deleteOthers();
      }
      index.readTail(reader);
    }
  }

  // The records are safe, so a failure here must not make the caller save them twice.
  private void indexWhatWasSaved() {
    try {
      repairing(
          () -> {
            catchUp(false);
            return true;
          });
    } catch (IOException e) {
      notices.accept("saved, but " + Disk.failure("index", log.path(), e).getMessage());
    }
  }

  private boolean deriveAnew() throws IOException {
    index.close();
    try (LogReader reader = log.reader()) {
      if (!reader.isHeaderIntact()) {
        log.setAside(new Span(0, LogFormat.HEADER_SIZE), reader);
      }
      index.writeTail(reader);
    }
    return true;
  }

  private WriterLock lock() throws IOException {
    return WriterLock.take(log.home(), log.name());
  }

  private boolean exists() {
    return Files.exists(log.path());
  }

  private boolean isWritable() {
    return Files.isWritable(log.home());
  }
}
