package fourcast.cli.malformed;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.rules.BadInputException;
import java.util.List;
import java.util.Random;

/** Spoils good samples at random, always in the same way. Set fourcast.seed for another. */
public final class Garbler {
  private static final List<String> STRAYS =
      List.of(
          ("\" ' , ; | : = . - + / \\ % # [ ] { } ( ) \t \n \r \0 \033 \u00A0 \uFEFF \uD83D 😀 é İ ٤ ４"
                  + " 0 1 4 9 -1 1e999 2147483648 99999999999999999999 null true [] {} x o b")
              .split(" "));

  private final Random random = new Random(Long.getLong("fourcast.seed", 1));
  private final List<String> samples;

  interface Parser {
    void parse(String text) throws Exception;
  }

  public Garbler(List<String> samples) {
    this.samples = samples;
  }

  /** Fails unless some texts are read, and all the others are refused with a cause. */
  void feed(int count, Parser parser) {
    int refused = 0;
    for (int i = 0; i < count; i++) {
      String text = next();
      try {
        parser.parse(text);
      } catch (BadInputException e) {
        assertClear(e.getMessage(), text);
        refused++;
      } catch (Exception | StackOverflowError e) {
        throw new AssertionError("on " + text, e);
      }
    }
    assertThat(refused).as("texts refused").isBetween(1, count - 1);
  }

  public static void assertClear(String cause, String input) {
    assertThat(cause)
        .as("on %s", input)
        .hasSizeBetween(10, 400)
        .doesNotEndWith(": null")
        .doesNotContain("Exception", "internal error", "java.", "jackson");
  }

  public String next() {
    StringBuilder text = new StringBuilder(pick(samples));
    do {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(4));
      switch (random.nextInt(12)) {
        case 0 -> text.setLength(from);
        case 1, 2 -> text.delete(from, to);
        case 3, 4 -> text.replace(from, to, pieceOf(pick(samples)));
        // A long run is what makes a careless pattern hang or overflow the stack.
        case 5 -> text.insert(from, text.substring(from, to).repeat(pick(List.of(2, 30, 4000))));
        case 6, 7 -> text.insert(from, pick(STRAYS));
        default -> text.replace(from, Math.min(text.length(), from + 1), pick(STRAYS));
      }
    } while (random.nextBoolean());
    return text.toString();
  }

  /** With one bit flipped. */
  byte[] damage(byte[] bytes) {
    byte[] damaged = bytes.clone();
    damaged[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
    return damaged;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String pieceOf(String sample) {
    int from = random.nextInt(sample.length());
    return sample.substring(from, Math.min(sample.length(), from + random.nextInt(12)));
  }
}
