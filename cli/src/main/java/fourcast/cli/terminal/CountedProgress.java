package fourcast.cli.terminal;

import java.util.concurrent.atomic.AtomicLong;

/** {@link Progress} through a known number of things, with the time left. */
public final class CountedProgress implements AutoCloseable {
  private final AtomicLong done = new AtomicLong();
  private final Progress progress;

  public CountedProgress(Console console, long total, String things) {
    progress = Progress.start(console, time -> Progress.count(done.get(), total, things, time));
  }

  public void step() {
    done.incrementAndGet();
  }

  @Override
  public void close() {
    progress.close();
  }
}
