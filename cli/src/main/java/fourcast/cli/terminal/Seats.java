package fourcast.cli.terminal;

import java.util.List;

/** What the seats are called, and how they look. */
public final class Seats {
  private static final List<String> NAMES = List.of("Red", "Yellow", "Green", "Blue");
  private static final List<String> COLOURS = List.of("91", "93", "92", "94");

  // Shapes differ too, so that nothing depends on colour alone.
  private static final String SHAPES = "●◆▲■";

  private Seats() {}

  public static String name(int seat) {
    return NAMES.get(seat);
  }

  /** The seat's disc as the board draws it: a coloured shape, or its name's first letter. */
  public static String disc(int seat, Environment environment) {
    char mark = environment.graphics() ? SHAPES.charAt(seat) : name(seat).charAt(0);
    return paint(seat, String.valueOf(mark), environment);
  }

  /** The text in the seat's colour, after its disc where that is a shape. */
  public static String label(int seat, String text, Environment environment) {
    String painted = paint(seat, text, environment);
    return environment.graphics() ? disc(seat, environment) + " " + painted : painted;
  }

  /** The text in the seat's colour, where there is colour. */
  public static String paint(int seat, String text, Environment environment) {
    return Style.apply(COLOURS.get(seat), text, environment);
  }
}
