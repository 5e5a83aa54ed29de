package fourcast.book.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32C;

/** The bytes of a log: a header, then framed records. See docs/formats.md. */
final class LogFormat {
  static final int HEADER_SIZE = 24;

  /** What a frame adds to a record: mark, length and checksum. */
  static final int FRAME_SIZE = 8;

  static final int LONGEST_FRAME = FRAME_SIZE + 0xFFFF;

  /** "FOURCAST" in ASCII. */
  private static final long MAGIC = 0x464F555243415354L;

  private static final int VERSION = 1;

  /** UTF-8 has no byte FC, so no name can pass for the start of a record. */
  private static final short MARK = (short) 0xFC4A;

  private LogFormat() {}

  /** The random number tells this log from any that it replaces. */
  static byte[] newHeader() {
    return header(ThreadLocalRandom.current().nextLong()).array();
  }

  /**
   * Whether the header is undamaged.
   *
   * @throws IOException if it is that of a newer format
   */
  static boolean checkHeader(ByteBuffer found) throws IOException {
    ByteBuffer expected = header(found.getLong(12));
    int version = found.getInt(8);
    // Every format keeps this header, so a higher number without its checksum is damage.
    if (found.getLong(0) == MAGIC
        && version > VERSION
        && found.getInt(20) == checksum(found, 0, 20)) {
      throw new IOException(
          "a newer Fourcast wrote it (format " + version + "; this one knows " + VERSION + ")");
    }
    return found.equals(expected);
  }

  static byte[] frame(ByteBuffer record) {
    byte[] bytes = new byte[record.remaining()];
    record.get(bytes);
    return frame(List.of(bytes));
  }

  static byte[] frame(List<byte[]> records) {
    int size = 0;
    for (byte[] record : records) {
      if (FRAME_SIZE + record.length > LONGEST_FRAME) {
        throw new IllegalArgumentException("a record of " + record.length + " bytes");
      }
      size += FRAME_SIZE + record.length;
    }
    ByteBuffer out = ByteBuffer.allocate(size);
    for (byte[] record : records) {
      int start = out.position();
      out.putShort(MARK).putShort((short) record.length).put(record);
      out.putInt(checksum(out, start, out.position()));
    }
    return out.array();
  }

  /** The length of the intact record whose frame starts at the buffer's position, or -1. */
  static int recordLength(ByteBuffer in) {
    int start = in.position();
    if (in.remaining() < FRAME_SIZE || in.getShort(start) != MARK) {
      return -1;
    }
    int length = claimedLength(in);
    int end = start + 4 + length;
    return in.remaining() >= FRAME_SIZE + length && in.getInt(end) == checksum(in, start, end)
        ? length
        : -1;
  }

  /**
   * Whether the frame at the buffer's position, whose checksum holds, owes that to the next one. Of
   * the frames that lose their last byte, one in 256 is made whole by the mark that is written
   * next.
   */
  static boolean overlapsNext(ByteBuffer in, int length) {
    int end = in.position() + FRAME_SIZE + length;
    if (end + Short.BYTES > in.limit() || in.getShort(end) == MARK) {
      return false;
    }
    for (int start = end - Integer.BYTES; start < end; start++) {
      if (recordLength(in.duplicate().position(start)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** The length that the frame at the buffer's position gives, unchecked. */
  static int claimedLength(ByteBuffer in) {
    return Short.toUnsignedInt(in.getShort(in.position() + 2));
  }

  /** The record whose frame starts at the buffer's position. */
  static ByteBuffer record(ByteBuffer in, int length) {
    return in.slice(in.position() + 4, length);
  }

  static int checksum(ByteBuffer bytes, int from, int to) {
    CRC32C crc = new CRC32C();
    crc.update(bytes.array(), bytes.arrayOffset() + from, to - from);
    return (int) crc.getValue();
  }

  private static ByteBuffer header(long identity) {
    ByteBuffer out = ByteBuffer.allocate(HEADER_SIZE);
    out.putLong(MAGIC).putInt(VERSION).putLong(identity);
    return out.putInt(checksum(out, 0, out.position())).flip();
  }
}
