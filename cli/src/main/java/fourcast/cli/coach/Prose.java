package fourcast.cli.coach;

import fourcast.cli.terminal.Console;

/** Prints sentences: broken between words on a terminal, and whole for a pipe to search. */
final class Prose {
  static final int WIDTH = 79;

  private Prose() {}

  static void print(Console console, String text) {
    boolean wrap = console.environment().isInteractive();
    console.println(wrap ? text.replaceAll("(.{1," + WIDTH + "})( |$)", "$1\n").strip() : text);
  }
}
