package fourcast.cli.play;

import fourcast.engine.rules.Rules;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a line typed during a game asks for. */
final class TypedRequests {
  private TypedRequests() {}

  /** The end of input, null, quits. A word's first letter will do unless it names a column. */
  static Request parse(@Nullable String line, Rules rules) {
    if (line == null) {
      return Request.QUIT;
    }
    String word = line.strip().toLowerCase(Locale.ROOT);
    if (word.length() == 1 && word.charAt(0) - 'a' < rules.width()) {
      return Request.move(line);
    }
    return switch (word) {
      case "undo", "u" -> Request.UNDO;
      case "hint", "h" -> Request.HINT;
      case "resign" -> Request.RESIGN;
      case "quit", "q", "exit" -> Request.QUIT;
      default -> Request.move(line);
    };
  }
}
