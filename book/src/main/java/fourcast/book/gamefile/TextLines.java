package fourcast.book.gamefile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import fourcast.engine.rules.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a file in UTF-8, UTF-16 or Windows-1252, with any line ending. */
final class TextLines {
  static final int LONGEST = 65_536;

  private static final int SNIFFED = 512;
  private static final char END_OF_DOS_FILE = 0x1A;

  /** A line and its number from 1. The text of an overlong one is cut just past the limit. */
  record Line(long number, String text) {
    boolean isOverlong() {
      return text.length() > LONGEST;
    }
  }

  private final Reader reader;

  /** Whether the reader gives raw bytes, to be decoded a line at a time. */
  private final boolean undecoded;

  private final Deque<Line> returned = new ArrayDeque<>();
  private final char[] buffer = new char[8192];
  private int at;
  private int filled;
  private long number;
  private boolean afterReturn;

  TextLines(InputStream bytes) throws IOException {
    InputStream in = new BufferedInputStream(bytes);
    in.mark(SNIFFED);
    Charset charset = charsetOf(new String(in.readNBytes(SNIFFED), ISO_8859_1));
    in.reset();
    reader = new InputStreamReader(in, charset);
    undecoded = charset.equals(ISO_8859_1);
  }

  @Nullable Line next() throws IOException {
    if (!returned.isEmpty()) {
      return returned.removeFirst();
    }
    int c = read();
    if (afterReturn && c == '\n') {
      c = read();
    }
    if (c < 0) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    int allBits = 0;
    for (; c >= 0 && c != '\n' && c != '\r'; c = read()) {
      if (text.length() <= LONGEST && c != END_OF_DOS_FILE) {
        text.append((char) c);
        allBits |= c;
      }
    }
    afterReturn = c == '\r';
    boolean asItIs = allBits < 0x80 || text.length() > LONGEST;
    return new Line(++number, asItIs ? text.toString() : decode(text.toString()));
  }

  /** Makes these lines the next to be read. */
  void giveBack(List<Line> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      returned.addFirst(lines.get(i));
    }
  }

  // Line by line, since the first accent may come a million lines in. Windows-1252 text is all but
  // never valid UTF-8.
  private String decode(String raw) {
    String text = raw;
    if (undecoded) {
      byte[] bytes = raw.getBytes(ISO_8859_1);
      try {
        text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      } catch (CharacterCodingException e) {
        text = new String(bytes, Charset.forName("windows-1252"));
      }
    }
    return text.replace("\uFEFF", "").replace("\u200B", "").replace('\u00A0', ' ');
  }

  private int read() throws IOException {
    if (at == filled) {
      at = 0;
      filled = Math.max(0, reader.read(buffer));
    }
    return filled == 0 ? -1 : buffer[at++];
  }

  private static Charset charsetOf(String start) {
    if (start.startsWith("\u001F\u008B") || start.startsWith("PK\u0003\u0004")) {
      throw new BadInputException(
          "it is compressed, or a spreadsheet's own file: unpack it, or save it as CSV");
    }
    int[] zeros = new int[2];
    for (int i = 0; i < start.length(); i++) {
      zeros[i % 2] += start.charAt(i) == 0 ? 1 : 0;
    }
    int many = start.length() / 8;
    if (zeros[0] > many && zeros[1] > many) {
      throw new BadInputException("it is not text in UTF-8, UTF-16 or Windows-1252");
    } else if (start.startsWith("\u00FF\u00FE") || zeros[1] > many) {
      return UTF_16LE;
    } else if (start.startsWith("\u00FE\u00FF") || zeros[0] > many) {
      return UTF_16BE;
    }
    return ISO_8859_1;
  }
}
