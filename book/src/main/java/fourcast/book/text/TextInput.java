package fourcast.book.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import fourcast.engine.rules.BadInputException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Makes text of a file's bytes: gzipped or not, in UTF-8, UTF-16 or Windows-1252. */
public final class TextInput {
  private static final int SNIFFED = 512;
  private static final String GZIP = "\u001F\u008B";
  private static final String ZIP = "PK\u0003\u0004";
  private static final String USUAL_CONTROLS = "\t\n\f\r\u001A\u001B";

  private TextInput() {}

  /**
   * The text, without a byte-order mark.
   *
   * @throws BadInputException now or while reading, if it is no text or its gzip is refused
   */
  public static BufferedReader open(InputStream bytes) throws IOException {
    InputStream in = new BufferedInputStream(neverAskedWhatIsLeft(bytes));
    if (start(in).startsWith(GZIP)) {
      in = new BufferedInputStream(Gzip.unpack(in));
    }
    BufferedReader text = new BufferedReader(decoder(in));
    text.mark(1);
    if (text.read() != '\uFEFF') {
      text.reset();
    }
    return text;
  }

  /** A pipe that was opened by name, such as /dev/stdin, answers that with "Illegal seek". */
  private static InputStream neverAskedWhatIsLeft(InputStream bytes) {
    return new FilterInputStream(bytes) {
      @Override
      public int available() {
        return 0;
      }
    };
  }

  private static String start(InputStream in) throws IOException {
    in.mark(SNIFFED);
    String start = new String(in.readNBytes(SNIFFED), ISO_8859_1);
    in.reset();
    return start;
  }

  private static Reader decoder(InputStream in) throws IOException {
    String start = start(in);
    int[] zeros = new int[2];
    int controls = 0;
    for (int i = 0; i < start.length(); i++) {
      char c = start.charAt(i);
      zeros[i % 2] += c == 0 ? 1 : 0;
      controls += c > 0 && c < ' ' && USUAL_CONTROLS.indexOf(c) < 0 ? 1 : 0;
    }
    int many = start.length() / 8;
    if ((zeros[0] > many && zeros[1] > many) || start.startsWith(ZIP) || start.startsWith(GZIP)) {
      throw notText();
    } else if (start.startsWith("\u00FF\u00FE") || zeros[1] > many) {
      return new InputStreamReader(in, UTF_16LE);
    } else if (start.startsWith("\u00FE\u00FF") || zeros[0] > many) {
      return new InputStreamReader(in, UTF_16BE);
    } else if (controls > 3 + start.length() / 32) {
      throw notText();
    }
    return new Utf8OrWindowsReader(in);
  }

  private static BadInputException notText() {
    return new BadInputException(
        "it is not text in UTF-8, UTF-16 or Windows-1252:"
            + " unpack an archive first, and save a spreadsheet as CSV");
  }
}
