package fourcast.book.text;

import fourcast.engine.rules.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Unpacks gzip, up to a limit. */
final class Gzip extends GZIPInputStream {
  private static final long MOST_MEGABYTES = 500;

  /**
   * So much is unpacked once on trial. A file that is damaged, or that is small and unpacks to
   * gigabytes, is then refused before any of its content has been used.
   */
  private static final int TRIED_BYTES = 32_000_000;

  private static final int BUFFER = 1 << 16;

  private final boolean whole;
  private long unpacked;

  private Gzip(InputStream head, InputStream rest, boolean whole) throws IOException {
    super(
        new SequenceInputStream(head, rest) {
          // Told 0, as by a slow pipe, the JDK drops the later parts of joined files.
          @Override
          public int available() {
            return 1;
          }
        },
        BUFFER);
    this.whole = whole;
  }

  static InputStream unpack(InputStream packed) throws IOException {
    byte[] head = packed.readNBytes(TRIED_BYTES);
    boolean whole = head.length < TRIED_BYTES;
    try (Gzip trial = new Gzip(new ByteArrayInputStream(head), nullInputStream(), whole)) {
      byte[] discarded = new byte[BUFFER];
      while (trial.read(discarded, 0, BUFFER) >= 0) {
        // Reading checks the size and the checksum.
      }
    } catch (ZipException | EOFException inHeader) {
      throw damaged();
    }
    return new Gzip(new ByteArrayInputStream(head), packed, true);
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    int count;
    try {
      count = super.read(into, from, length);
    } catch (ZipException | EOFException e) {
      if (whole || e instanceof ZipException) {
        throw damaged();
      }
      return -1;
    }
    unpacked += Math.max(count, 0);
    if (unpacked > MOST_MEGABYTES * 1_000_000) {
      throw new BadInputException(
          "gzip may unpack to " + MOST_MEGABYTES + " MB: if it really holds more, unpack it first");
    }
    return count;
  }

  private static BadInputException damaged() {
    return new BadInputException("it is damaged gzip, or cut short");
  }
}
