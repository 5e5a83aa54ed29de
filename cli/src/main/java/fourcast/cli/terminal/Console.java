package fourcast.cli.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A command's three streams, in UTF-8. Results go to standard output, everything else to standard
 * error. Text passes through {@link SafeText} unless a method says otherwise. Any thread may print.
 */
public final class Console {
  private static final String ERASE_LINE = "\r\033[K";

  private final InputStream in;
  private final LineReader lines;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Environment environment;
  private boolean statusShown;

  public Console(InputStream in, OutputStream out, OutputStream err, Environment environment) {
    this.in = in;
    this.lines = new LineReader(in);
    this.out = new PrintWriter(new StrictOutput(out), false, StandardCharsets.UTF_8);
    this.err = new PrintWriter(err, false, StandardCharsets.UTF_8);
    this.environment = environment;
  }

  public static Console ofProcess() {
    return new Console(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        StandardError.restore(),
        Environment.ofProcess());
  }

  public Environment environment() {
    return environment;
  }

  /** Standard input as bytes. Use this or {@link #readLine}, not both. */
  public InputStream in() {
    return in;
  }

  /** The next line of standard input, as {@link LineReader#readLine} gives it. */
  public @Nullable String readLine() throws IOException {
    return lines.readLine();
  }

  /** Standard output, buffered and unfiltered, for bulk data. It is flushed when a command ends. */
  public PrintWriter out() {
    return out;
  }

  /** Prints a line of results. */
  public void println(String text) {
    printStyled(SafeText.ofLines(text));
  }

  /** Prints a line of results as it is. Any user's text in it must have been made safe. */
  public void printStyled(String text) {
    prompt(text + "\n");
  }

  /** As {@link #printStyled}, but leaves the cursor after the text. */
  public synchronized void prompt(String text) {
    clearStatus();
    out.print(text);
    out.flush();
  }

  /** Tells the user something that is not a result. */
  public synchronized void note(String text) {
    clearStatus();
    err.print(SafeText.ofLines(text) + "\n");
    err.flush();
  }

  public void warn(String text) {
    note("warning: " + text);
  }

  public void error(String text) {
    note("error: " + text);
  }

  /** Shows a line on a terminal's standard error until the next output replaces it. */
  synchronized void showStatus(String text) {
    // Wrapping is off meanwhile, as only one row can be erased again.
    err.print(ERASE_LINE + "\033[?7l" + SafeText.of(text) + "\033[?7h");
    err.flush();
    statusShown = true;
  }

  synchronized void clearStatus() {
    if (statusShown) {
      err.print(ERASE_LINE);
      err.flush();
      statusShown = false;
    }
  }
}
