package fourcast.cli.terminal;

/** Emphasis, for output that has colour. Print the result with {@link Console#printStyled}. */
public final class Style {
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

  /** How many characters the text has without its styles. */
  public static int width(String styled) {
    return styled.replaceAll("\033\\[[0-9]+m", "").length();
  }

  static String apply(String code, String text, Environment environment) {
    return environment.colour() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
