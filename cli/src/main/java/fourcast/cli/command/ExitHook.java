package fourcast.cli.command;

import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.OutputClosedException;

/** Something to do if Ctrl-C or a signal ends the process while a piece of work is running. */
public final class ExitHook {
  /** The work to guard. */
  public interface Work<T, E extends Exception> {
    T run() throws E;
  }

  private ExitHook() {}

  public static <T, E extends Exception> T guard(Console console, Runnable onExit, Work<T, E> work)
      throws E {
    Thread hook = new Thread(() -> runReporting(console, onExit), "exit");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return work.run();
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException alreadyExiting) {
        // The hook is running, and the process ends when it has finished.
      }
    }
  }

  private static void runReporting(Console console, Runnable action) {
    try {
      action.run();
    } catch (OutputClosedException e) {
      // Nobody is left to tell.
    } catch (RuntimeException e) {
      console.error(Failures.describe(e));
    }
  }
}
