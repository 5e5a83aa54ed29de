package fourcast.cli.play;

import fourcast.cli.screen.MovePrompt;
import fourcast.engine.rules.Rules;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a person asks for on their turn.
 *
 * @param move for {@link Kind#MOVE}, the move as they wrote it
 */
record Request(Kind kind, String move) {
  static final List<String> WORDS = List.of("hint", "undo", "resign", "quit");

  enum Kind {
    MOVE,
    UNDO,
    HINT,
    RESIGN,
    QUIT
  }

  /** The end of input, null, quits. Resigning takes the whole word, as it cannot be undone. */
  static Request parse(@Nullable String line, Rules rules) {
    String text = line == null ? "quit" : line;
    String word = MovePrompt.spelledOut(text, rules, List.of("hint", "undo", "quit"));
    Kind kind =
        switch (word.strip().toLowerCase(Locale.ROOT)) {
          case "hint" -> Kind.HINT;
          case "undo" -> Kind.UNDO;
          case "resign" -> Kind.RESIGN;
          case "quit", "exit" -> Kind.QUIT;
          default -> Kind.MOVE;
        };
    return new Request(kind, text);
  }
}
