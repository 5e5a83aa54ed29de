package fourcast.cli.terminal;

import org.jline.utils.WCWidth;

/** Emphasis, for output that has colour. Print the result with {@link Console#printStyled}. */
public final class Style {
  /** Text without such characters leaves JLine unloaded. */
  private static final int FIRST_ACCENT = 0x300;

  private Style() {}

  public static String bold(String text, Environment environment) {
    return apply("1", text, environment);
  }

  public static String faint(String text, Environment environment) {
    return apply("2", text, environment);
  }

  static String inverse(String text, Environment environment) {
    return apply("7", text, environment);
  }

  /** The columns that the text fills: none for a style or an accent, two for a wide character. */
  public static int width(String styled) {
    String text = styled.contains("\033") ? styled.replaceAll("\033\\[[0-9]+m", "") : styled;
    return text.codePoints().map(c -> c < FIRST_ACCENT ? 1 : Math.max(0, WCWidth.wcwidth(c))).sum();
  }

  static String apply(String code, String text, Environment environment) {
    return environment.colour() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
