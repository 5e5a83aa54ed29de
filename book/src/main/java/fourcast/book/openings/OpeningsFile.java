package fourcast.book.openings;

import fourcast.book.files.SealedFile;
import fourcast.engine.rules.Rules;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** A sorted list of keys and scores, checked whole when it is read. See docs/formats.md. */
final class OpeningsFile {
  private static final SealedFile FORMAT = new SealedFile("FCOP", 1, "a file of solved openings");
  private static final int HEADER_BYTES = 6;
  private static final int ENTRY_BYTES = Long.BYTES + 1;

  private final ByteBuffer bytes;
  private final int count;

  private OpeningsFile(ByteBuffer bytes, int count) {
    this.bytes = bytes;
    this.count = count;
  }

  static String nameFor(Rules rules) {
    return rules.width() + "x" + rules.height() + ".openings";
  }

  static OpeningsFile read(Path file, Rules rules) throws IOException {
    ByteBuffer bytes = FORMAT.read(file);
    int entryBytes = bytes.limit() - HEADER_BYTES;
    if (entryBytes < 0 || (long) bytes.getInt(2) * ENTRY_BYTES != entryBytes) {
      throw new SealedFile.DamagedException(file + " is damaged: its length is wrong");
    }
    if (bytes.get(0) != rules.width() || bytes.get(1) != rules.height()) {
      throw new IOException(
          file + " holds openings of " + bytes.get(0) + "x" + bytes.get(1) + ", not " + rules);
    }
    return new OpeningsFile(bytes, bytes.getInt(2));
  }

  static void write(Path file, Rules rules, Map<Long, Byte> scores) throws IOException {
    Map<Long, Byte> sorted = new TreeMap<>(scores);
    ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + sorted.size() * ENTRY_BYTES);
    bytes.put((byte) rules.width()).put((byte) rules.height()).putInt(sorted.size());
    sorted.forEach((key, score) -> bytes.putLong(key).put(score));
    FORMAT.write(file, bytes.flip());
  }

  int size() {
    return count;
  }

  OptionalInt find(long key) {
    int low = 0;
    int high = count - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      long found = keyAt(middle);
      if (found == key) {
        return OptionalInt.of(scoreAt(middle));
      } else if (found < key) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return OptionalInt.empty();
  }

  void copyTo(Map<Long, Byte> scores) {
    for (int i = 0; i < count; i++) {
      scores.put(keyAt(i), scoreAt(i));
    }
  }

  private long keyAt(int index) {
    return bytes.getLong(HEADER_BYTES + index * ENTRY_BYTES);
  }

  private byte scoreAt(int index) {
    return bytes.get(HEADER_BYTES + index * ENTRY_BYTES + Long.BYTES);
  }
}
