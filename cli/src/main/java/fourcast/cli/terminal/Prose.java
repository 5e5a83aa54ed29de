package fourcast.cli.terminal;

/** Sentences, broken between words. */
public final class Prose {
  public static final int WIDTH = 79;

  private Prose() {}

  /** A pipe gets the text whole, so that it can be searched. */
  public static void print(Console console, String text) {
    console.println(console.environment().isInteractive() ? wrap(text, WIDTH) : text);
  }

  /** A word that is longer than the width has a line of its own. */
  public static String wrap(String text, int width) {
    return text.replaceAll("\\G(.{1," + Math.max(1, width) + "}|\\S+)(?: +|$)", "$1\n")
        .stripTrailing();
  }
}
