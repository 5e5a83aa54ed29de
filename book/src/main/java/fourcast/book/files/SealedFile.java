package fourcast.book.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32C;

/**
 * A kind of file: four letters, a 16-bit format version, the content, and a CRC-32C of all that.
 */
public final class SealedFile {
  private static final int HEADER_BYTES = 6;
  private static final long MOST_BYTES = 1 << 30;

  private final int magic;
  private final int version;
  private final String kind;

  /** The kind is for messages: "a model". */
  public SealedFile(String letters, int version, String kind) {
    this.magic = ByteBuffer.wrap(letters.getBytes(StandardCharsets.US_ASCII)).getInt();
    this.version = version;
    this.kind = kind;
  }

  /** The content. A failure's message names the file and the cause. */
  public ByteBuffer read(Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new IOException(file + " is not a file that can be read");
    }
    byte[] all = Files.size(file) > MOST_BYTES ? new byte[0] : Files.readAllBytes(file);
    ByteBuffer bytes = ByteBuffer.wrap(all);
    int end = all.length - Integer.BYTES;
    if (end < HEADER_BYTES || bytes.getInt(0) != magic) {
      throw new DamagedException(file + " is damaged, or is not " + kind);
    }
    CRC32C crc = new CRC32C();
    crc.update(all, 0, end);
    if (bytes.getInt(end) != (int) crc.getValue()) {
      throw new DamagedException(file + " is damaged: its checksum is wrong");
    }
    if (bytes.getShort(4) != version) {
      throw new IOException(
          file + " has format " + bytes.getShort(4) + ", which needs a newer Fourcast");
    }
    return bytes.slice(HEADER_BYTES, end - HEADER_BYTES);
  }

  /** Replaces the file atomically, so that a kill leaves the old one or the new. */
  public void write(Path file, ByteBuffer... content) throws IOException {
    Path temporary = file.resolveSibling(file.getFileName() + ".tmp");
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try (FileChannel channel =
        FileChannel.open(
            temporary,
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            StandardOpenOption.TRUNCATE_EXISTING)) {
      CRC32C crc = new CRC32C();
      append(
          channel,
          crc,
          ByteBuffer.allocate(HEADER_BYTES).putInt(magic).putShort((short) version).flip());
      for (ByteBuffer part : content) {
        append(channel, crc, part);
      }
      append(channel, crc, ByteBuffer.allocate(Integer.BYTES).putInt((int) crc.getValue()).flip());
      channel.force(true);
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void append(FileChannel channel, CRC32C crc, ByteBuffer part) throws IOException {
    crc.update(part.duplicate());
    for (ByteBuffer rest = part.duplicate(); rest.hasRemaining(); ) {
      channel.write(rest);
    }
  }

  /** The file is of no use to any version of Fourcast. */
  public static final class DamagedException extends IOException {
    private static final long serialVersionUID = 1L;

    public DamagedException(String message) {
      super(message);
    }
  }
}
