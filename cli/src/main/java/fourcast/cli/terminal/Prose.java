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
    StringBuilder lines = new StringBuilder();
    int filled = 0;
    for (String word : text.split(" ", -1)) {
      if (filled > 0) {
        boolean fits = filled + 1 + Style.width(word) <= width;
        lines.append(fits ? ' ' : '\n');
        filled = fits ? filled + 1 : 0;
      }
      lines.append(word);
      filled += Style.width(word);
    }
    return lines.toString();
  }
}
