package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.text.TextInput;
import fourcast.engine.rules.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.util.function.Consumer;

/** Streams the games of a file in any of the {@link GameFormats}, which it tells by content. */
public final class GameFileReader {
  private static final int SNIFFED = 65_536;

  /** Told of each game that cannot be read, by the line on which it starts. */
  public interface Problems {
    void report(long line, String cause);
  }

  private GameFileReader() {}

  /**
   * Reads to the end. A bad game costs only itself.
   *
   * @throws BadInputException if this is no game file at all, or its gzip is refused
   */
  public static void read(
      InputStream in, FileDefaults defaults, Consumer<GameRecord> games, Problems problems)
      throws IOException {
    BufferedReader text = TextInput.open(in);
    String start = peek(text);
    GameFormats.readerFor(start).read(new Source(text, start, defaults, games, problems));
  }

  private static String peek(BufferedReader text) throws IOException {
    CharBuffer start = CharBuffer.allocate(SNIFFED);
    text.mark(SNIFFED + 1);
    while (start.hasRemaining() && text.read(start) >= 0) {
      // One read gives only what has arrived.
    }
    text.reset();
    return start.flip().toString();
  }
}
