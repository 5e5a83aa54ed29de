package fourcast.cli.screen;

import java.io.IOError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;

/** The terminal in raw mode: a key at a time, and no echo. Ctrl-C and Ctrl-Z remain signals. */
final class Keyboard implements AutoCloseable {
  /** What the terminal went through. These come on threads of their own. */
  interface Listener {
    void resized();

    void stopping();

    void continued();
  }

  private static final int CTRL_C = 3;
  private static final int CTRL_D = 4;

  /** The rest of an arrow key's sequence comes sooner than this. */
  private static final long SEQUENCE_MILLIS = 100;

  private static final long WAIT_MILLIS = 60_000;

  private final Terminal terminal;
  private final Attributes cooked;
  private final Map<String, Object> formerHandlers = new HashMap<>();
  private boolean closed;

  private Keyboard(Terminal terminal) {
    this.terminal = terminal;
    this.cooked = terminal.getAttributes();
  }

  /** Empty if JLine cannot drive this terminal. Its mode is as it was until {@link #listen}. */
  static Optional<Keyboard> open() {
    try {
      // JLine's own signal handling would end the process without running the exit hooks.
      return Optional.of(
          new Keyboard(
              TerminalBuilder.builder()
                  .system(true)
                  .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                  .dumb(false)
                  .nativeSignals(false)
                  .graphemeCluster(false)
                  .encoding(StandardCharsets.UTF_8)
                  .build()));
    } catch (IOException | IOError | IllegalStateException unusable) {
      return Optional.empty();
    }
  }

  synchronized void listen(Listener listener) {
    handle("WINCH", listener::resized);
    handle("CONT", () -> resume(listener));
    handle("TSTP", () -> suspend(listener));
    enterRawMode();
  }

  /** Zero by zero if the terminal does not say. */
  Size size() {
    try {
      return terminal.getSize();
    } catch (IOError | IllegalStateException gone) {
      return Size.of(0, 0);
    }
  }

  /** Waits for a character or one of {@link Keys}. */
  int read() {
    try {
      NonBlockingReader reader = terminal.reader();
      int key;
      // Without a time limit JLine would wait holding a lock, and an exit would wait for a key.
      do {
        key = reader.read(WAIT_MILLIS);
      } while (key == NonBlockingReader.READ_EXPIRED);
      if (key < 0 || key == CTRL_C || key == CTRL_D) {
        return Keys.END_OF_INPUT;
      }
      return key == Keys.ESCAPE ? readSequence(reader) : key;
    } catch (IOException | IOError | IllegalStateException hungUp) {
      return Keys.END_OF_INPUT;
    }
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    formerHandlers.forEach(Signals::unregister);
    setMode(cooked);
    try {
      terminal.close();
    } catch (IOException | IOError hungUp) {
      // There is no terminal left to restore.
    }
  }

  /** Reads a whole sequence, so that the digits of one that we don't know play no move. */
  private static int readSequence(NonBlockingReader reader) throws IOException {
    int kind = reader.peek(SEQUENCE_MILLIS);
    if (kind != '[' && kind != 'O') {
      return Keys.ESCAPE;
    }
    reader.read();
    StringBuilder sequence = new StringBuilder();
    int next;
    do {
      next = reader.read(SEQUENCE_MILLIS);
      sequence.append((char) next);
    } while (next >= ' ' && next < '@');
    return Keys.ofSequence(sequence.toString());
  }

  private void suspend(Listener listener) {
    listener.stopping();
    setMode(cooked);
    Object ours = Signals.registerDefault("TSTP");
    try {
      // Java cannot signal itself. Where no shell could continue us, the system ignores this one.
      new ProcessBuilder("sh", "-c", "kill -TSTP " + ProcessHandle.current().pid())
          .start()
          .waitFor();
      Thread.sleep(SEQUENCE_MILLIS);
    } catch (IOException cannotStop) {
      // The game goes on.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Signals.unregister("TSTP", ours);
    resume(listener);
  }

  /** The shell has had the terminal, and left it in its own mode. */
  private void resume(Listener listener) {
    enterRawMode();
    listener.continued();
  }

  private synchronized void enterRawMode() {
    if (!closed) {
      Attributes raw = new Attributes(cooked);
      raw.setLocalFlag(LocalFlag.ICANON, false);
      raw.setLocalFlag(LocalFlag.ECHO, false);
      raw.setLocalFlag(LocalFlag.IEXTEN, false);
      raw.setInputFlag(Attributes.InputFlag.IXON, false);
      raw.setControlChar(Attributes.ControlChar.VMIN, 1);
      raw.setControlChar(Attributes.ControlChar.VTIME, 0);
      setMode(raw);
    }
  }

  private synchronized void setMode(Attributes mode) {
    try {
      terminal.setAttributes(mode);
    } catch (IOError | IllegalStateException hungUp) {
      // The next read ends the input.
    }
  }

  private void handle(String signal, Runnable action) {
    Object former = Signals.register(signal, action);
    if (former != null) {
      formerHandlers.put(signal, former);
    }
  }
}
