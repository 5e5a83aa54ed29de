package fourcast.book.gamefile;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.Reader;

/**
 * The text that a JSON parser is given: all of a file, or one line of it at a time. It bounds what
 * one game may take, also in the parts that the parser skips.
 */
final class JsonText extends Reader {
  private static final int MOST_MEGABYTES = 100;

  private final Reader file;
  private final boolean byLine;
  private final char[] buffer = new char[8192];
  private int at;
  private int filled;
  private long sinceGameStart;
  private long partsStarted;
  private boolean partEnded = true;
  private boolean afterReturn;
  private boolean atLineStart = true;

  /** In a line such as Markdown puts around pasted code. */
  private boolean inFence;

  JsonText(Reader file, boolean byLine) {
    this.file = file;
    this.byLine = byLine;
  }

  /** Moves to the next line, or to the whole file; false at the end. */
  boolean nextPart() throws IOException {
    for (char[] skipped = new char[partEnded ? 0 : buffer.length]; !partEnded; ) {
      partEnded = read(skipped, 0, skipped.length) < 0;
    }
    if (afterReturn && hasMore() && buffer[at] == '\n') {
      at++;
    }
    partEnded = false;
    partsStarted++;
    startGame();
    return hasMore();
  }

  /** The file's line that is this line of the current part. */
  long line(int lineInPart) {
    return byLine ? partsStarted : lineInPart;
  }

  void startGame() {
    sinceGameStart = 0;
  }

  /** Whether a later part can still be read after a fault in this one. */
  boolean canGoOn() {
    return byLine && sinceGameStart <= MOST_MEGABYTES * 1_000_000L;
  }

  @Override
  public int read(char[] into, int from, int length) throws IOException {
    if (partEnded || !hasMore()) {
      return -1;
    }
    int count = 0;
    while (count < length && at < filled && !partEnded) {
      char c = buffer[at++];
      boolean endsLine = c == '\n' || c == '\r';
      inFence = !endsLine && (inFence || (atLineStart && c == '`'));
      into[from + count++] = inFence || c == '\uFEFF' || c == '\u00A0' ? ' ' : c;
      partEnded = byLine && endsLine;
      atLineStart = endsLine;
      afterReturn = c == '\r';
    }
    sinceGameStart += count;
    if (sinceGameStart > MOST_MEGABYTES * 1_000_000L) {
      throw new StreamConstraintsException("one game may take " + MOST_MEGABYTES + " MB");
    }
    return count;
  }

  /** The file stays open for the next part. */
  @Override
  public void close() {}

  private boolean hasMore() throws IOException {
    if (at == filled) {
      at = 0;
      filled = Math.max(0, file.read(buffer));
    }
    return filled > 0;
  }
}
