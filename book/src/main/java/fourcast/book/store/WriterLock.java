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
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The right to change one log and its segments. The system frees it when a process dies. */
final class WriterLock implements AutoCloseable {
  /** A file lock belongs to the whole process, so its threads take turns here first. */
  private static final Map<Path, Semaphore> TURNS = new ConcurrentHashMap<>();

  private static final long POLL_NANOS = 2_000_000;

  private final Semaphore turn;
  private final FileChannel channel;

  /** An interrupt would close the writer's files, so it is kept back until the work is done. */
  private boolean interrupted = Thread.interrupted();

  private WriterLock(Semaphore turn, FileChannel channel) {
    this.turn = turn;
    this.channel = channel;
  }

  static WriterLock take(Path folder, String name) throws IOException {
    Semaphore turn = turnFor(folder, name);
    turn.acquireUninterruptibly();
    WriterLock lock = open(turn, folder, name);
    try {
      // Not lock(): the system would see a deadlock, and refuse, where threads of two processes
      // merely wait for different logs.
      while (lock.channel.tryLock() == null) {
        LockSupport.parkNanos(POLL_NANOS);
        lock.interrupted |= Thread.interrupted();
      }
      return lock;
    } catch (IOException | RuntimeException e) {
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
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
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
