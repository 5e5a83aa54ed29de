package fourcast.book.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The file of a log. Whoever changes it holds its {@link WriterLock}. */
record LogFile(Path home, String name) {
  Path path() {
    return home.resolve(name + ".log");
  }

  LogReader reader() throws IOException {
    return new LogReader(path());
  }

  /** On return the records are on the disk; after a failure the log is as it was. */
  void append(List<byte[]> records) throws IOException {
    if (path().toFile().length() < LogFormat.HEADER_SIZE) {
      replaceWith(records);
      return;
    }
    try (RandomAccessFile file = new RandomAccessFile(path().toFile(), "rw")) {
      long end = file.length();
      try {
        file.seek(end);
        file.write(LogFormat.frame(records));
        file.getFD().sync();
      } catch (IOException e) {
        file.setLength(end);
        throw e;
      }
    }
  }

  /** Swaps in a new log, in one step. */
  void replaceWith(List<byte[]> records) throws IOException {
    try (LogDraft draft = new LogDraft(this)) {
      for (byte[] record : records) {
        draft.add(ByteBuffer.wrap(record));
      }
      draft.publish();
    }
  }

  Path indexFolder(int version) {
    return home.resolve("book").resolve(name + "-v" + version);
  }

  /** Deletes the segments of every version, and the copies of damage. */
  void deleteDerived() throws IOException {
    for (Path folder : Disk.list(home.resolve("book"), name + "-v*")) {
      for (Path segment : Disk.list(folder, "*")) {
        Files.deleteIfExists(segment);
      }
    }
    for (Path copy : asideFiles()) {
      Files.deleteIfExists(copy);
    }
  }

  List<Path> asideFiles() throws IOException {
    return Disk.list(home.resolve("damaged"), name + "-*");
  }

  /** Where a damaged span is copied to. That the copy exists says that the damage is known. */
  Path asideFile(Span damage) {
    return home.resolve("damaged").resolve(name + "-" + damage.from() + "-" + damage.to() + ".bin");
  }

  boolean isSetAside(Span damage) {
    return Files.exists(asideFile(damage));
  }

  void setAside(Span damage, LogReader reader) throws IOException {
    Files.createDirectories(home.resolve("damaged"));
    Files.write(asideFile(damage), reader.read(damage).array());
  }

  String describe(Span damage) {
    return path() + ": " + damage.length() + " damaged bytes at offset " + damage.from();
  }
}
