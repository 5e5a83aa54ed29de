package fourcast.engine.notation;

/** A user's text as a message quotes it: short, however long the input was. */
public final class Excerpt {
  private static final int LONGEST = 48;

  private Excerpt() {}

  public static String of(String text) {
    if (text.codePointCount(0, text.length()) <= LONGEST) {
      return "'" + text + "'";
    }
    return "'" + text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "...'";
  }
}
