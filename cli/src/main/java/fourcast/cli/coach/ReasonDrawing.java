package fourcast.cli.coach;

import fourcast.cli.terminal.BoardDrawing;
import fourcast.cli.terminal.Console;
import fourcast.engine.rules.Cell;
import fourcast.engine.rules.Position;
import fourcast.learner.coach.Reason;
import fourcast.learner.coach.ReviewedMove;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The board on which a move's reason stands, with its threats and their discs marked. */
final class ReasonDrawing {
  private ReasonDrawing() {}

  static void print(Console console, ReviewedMove move) {
    Position position = move.before();
    // The seats of a split board's other half move in between, so it cannot show a longer line.
    Optional<Reason> shown =
        move.reason().filter(reason -> reason.line().size() < 2 || !move.before().rules().split());
    Set<Cell> marked = new HashSet<>();
    String caption = "Before move " + move.number() + ":";
    if (shown.isPresent()) {
      Reason reason = shown.get();
      for (Cell cell : reason.line()) {
        position = position.play(cell.column());
      }
      marked.addAll(reason.threats());
      marked.addAll(reason.discs());
      if (!reason.line().isEmpty()) {
        caption =
            "After %s %s:"
                .formatted(
                    reason.line().size() == 1 ? "column" : "columns",
                    ReasonWords.joined(reason.line(), " "));
      }
    }
    console.println(caption);
    BoardDrawing.print(console, position, marked);
  }
}
