package fourcast.book.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The right to change one log and its segments. The system frees it when a process dies. */
final class WriterLock implements AutoCloseable {
  /** A file lock belongs to the whole process, so its threads take turns here first. */
  private static final Map<Path, Semaphore> TURNS = new ConcurrentHashMap<>();

  private final Semaphore turn;
  private final FileChannel channel;

  private WriterLock(Semaphore turn, FileChannel channel) {
    this.turn = turn;
    this.channel = channel;
  }

  static WriterLock take(Path folder, String name) throws IOException {
    Semaphore turn = turnFor(folder, name);
    turn.acquireUninterruptibly();
    WriterLock lock = open(turn, folder, name);
    try {
      lock.channel.lock();
      return lock;
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /** The lock, or null if another writer has it. */
  static @Nullable WriterLock takeIfFree(Path folder, String name) throws IOException {
    Semaphore turn = turnFor(folder, name);
    if (!turn.tryAcquire()) {
      return null;
    }
    WriterLock lock = open(turn, folder, name);
    boolean held = false;
    try {
      held = lock.channel.tryLock() != null;
      return held ? lock : null;
    } finally {
      if (!held) {
        lock.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      turn.release();
    }
  }

  private static Semaphore turnFor(Path folder, String name) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return TURNS.computeIfAbsent(folder.toRealPath().resolve(name), any -> new Semaphore(1, true));
  }

  private static WriterLock open(Semaphore turn, Path folder, String name) throws IOException {
    try {
      return new WriterLock(turn, FileChannel.open(folder.resolve(name + ".lock"), CREATE, WRITE));
    } catch (IOException e) {
      turn.release();
      throw e;
    }
  }
}
