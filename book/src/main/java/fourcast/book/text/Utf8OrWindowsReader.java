package fourcast.book.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/**
 * Reads UTF-8, and as Windows-1252 whatever is not valid in it. Windows-1252's accents all but
 * never are, and no sample can decide for a whole file: its first accent may come a million lines
 * in.
 */
final class Utf8OrWindowsReader extends Reader {
  private static final int BUFFER = 8192;

  private final InputStream in;
  private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER);

  /** As large as the bytes, which therefore always fit. */
  private final CharBuffer chars = CharBuffer.allocate(BUFFER).limit(0);

  private boolean ended;

  Utf8OrWindowsReader(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(char[] into, int from, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (ended) {
        return -1;
      }
      decodeMore();
    }
    int count = Math.min(length, chars.remaining());
    chars.get(into, from, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void decodeMore() throws IOException {
    int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
    ended = count < 0;
    bytes.position(bytes.position() + Math.max(count, 0)).flip();
    chars.clear();
    while (utf8.decode(bytes, chars, ended).isError()) {
      chars.put(new String(new byte[] {bytes.get()}, Charset.forName("windows-1252")));
    }
    bytes.compact();
    chars.flip();
  }
}
