package fourcast.cli.command;

import fourcast.book.files.Disk;
import fourcast.cli.terminal.Console;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * A command, with the options that every command takes. It reports bad input by throwing {@code
 * BadInputException}, and any other failure by an {@link IOException} whose message names the
 * cause. Its options are picocli annotations; a {@link CommandGroup} gives it its name.
 */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class Subcommand {
  /** Exit status: done. */
  public static final int OK = 0;

  /** Exit status: a failure that is not the input's fault. */
  public static final int FAILED = 1;

  /** Exit status: bad usage or input. */
  public static final int BAD_INPUT = 2;

  private static final int LAST = 1000;

  @Option(
      names = "--home",
      paramLabel = "DIR",
      order = LAST,
      description = "Where games and models are kept (default: FOURCAST_HOME, or the data folder).")
  private @Nullable Path home;

  @Option(names = "--ascii", order = LAST - 1, description = "Draw with ASCII characters only.")
  private boolean ascii;

  @Option(names = "--verbose", order = LAST + 1, description = "Show details and stack traces.")
  private boolean verbose;

  @Option(
      names = {"-h", "--help"},
      order = LAST + 2,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(
      names = "--version",
      order = LAST + 3,
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private @Nullable Console console;

  /** Does the work and gives the exit status. */
  protected abstract int run() throws IOException, InterruptedException;

  protected final Console console() {
    return Objects.requireNonNull(console);
  }

  /** The user's data folder. It may not exist yet. */
  protected final Path home() {
    return Folders.home(home, console().environment());
  }

  /** Makes the home. That it cannot be written is better known before a game than after it. */
  protected final void requireWritableHome() {
    try {
      if (!Files.isDirectory(home())) {
        Files.createDirectories(home());
      }
      home().getFileSystem().provider().checkAccess(home(), AccessMode.WRITE);
    } catch (IOException e) {
      throw Disk.failure("save games in", home(), e);
    }
  }

  /** The folder of the shipped models and openings. */
  protected final Path models() {
    return Folders.models();
  }

  protected final boolean verbose() {
    return verbose;
  }

  final void attach(Console console) {
    this.console = console;
    if (ascii) {
      console.drawInAscii();
    }
  }
}
