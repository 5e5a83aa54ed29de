package fourcast.book.store;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A new log under a temporary name. Closed before it is published, it leaves nothing. */
final class LogDraft implements AutoCloseable {
  private final Path name;
  private final Path temporary;
  private final FileOutputStream file;
  private final OutputStream out;

  LogDraft(LogFile log) throws IOException {
    name = log.path();
    temporary = log.home().resolve(log.name() + ".log.tmp");
    file = new FileOutputStream(temporary.toFile());
    out = new BufferedOutputStream(file, 1 << 16);
    out.write(LogFormat.newHeader());
  }

  void add(ByteBuffer record) throws IOException {
    byte[] bytes = new byte[record.remaining()];
    record.get(bytes);
    out.write(LogFormat.frame(List.of(bytes)));
  }

  /** Puts the records on the disk, so that a lack of room shows before anything is given up. */
  void force() throws IOException {
    out.flush();
    file.getFD().sync();
  }

  /** Takes the log's place, in one step. */
  void publish() throws IOException {
    force();
    file.close();
    Disk.publish(temporary, name);
  }

  @Override
  public void close() throws IOException {
    try {
      file.close();
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
