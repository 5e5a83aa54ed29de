package fourcast.cli.play;

import fourcast.book.StoredGame;
import fourcast.cli.game.GameState;
import fourcast.cli.game.Participant;
import fourcast.cli.terminal.BoardDrawing;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.Progress;
import fourcast.cli.terminal.SafeText;
import fourcast.cli.terminal.Style;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game for people at a terminal. The board is drawn when one of them has to look at it. */
final class TerminalView implements GameView {
  private static final String HELP =
      """
      Type a column's number or letter, and Enter. Or:
        hint   suggests a move
        undo   takes back the last move that a person made, and the replies to it
        quit   leaves, and keeps the game as unfinished
      On the board, ( ) marks the last disc and [ ] a winning line.""";

  private final Console console;
  private final List<Participant> participants;
  private final Commentary commentary;
  private @Nullable Position drawn;
  private volatile boolean atPrompt;

  TerminalView(Console console, Rules rules, List<Participant> participants) {
    this.console = console;
    this.participants = participants;
    this.commentary = new Commentary(rules, participants, console.environment());
  }

  void introduce() {
    console.printStyled(commentary.introduction());
  }

  @Override
  public Request ask(Position position) throws IOException {
    if (drawn == null || !position.equals(drawn)) {
      draw(position);
    }
    while (true) {
      String line = prompt(position.seatToMove());
      if (line != null && List.of("help", "?").contains(line.strip().toLowerCase(Locale.ROOT))) {
        console.println(HELP);
      } else if (line == null || !line.isBlank()) {
        return TypedRequests.parse(line, position.rules());
      }
    }
  }

  @Override
  public <T> T whileThinking(Supplier<T> choice) {
    return Progress.during(console, "Thinking", choice);
  }

  @Override
  public void moved(Position before, Position after) {
    int seat = before.seatToMove();
    if (!participants.get(seat).isPerson()) {
      console.printStyled(commentary.who(seat) + " plays " + (after.move(before.ply()) + 1) + ".");
    }
    if (!after.isOver() && after.half(seat).isOver()) {
      console.printStyled(commentary.result(after, seat));
    }
  }

  @Override
  public void refused(String reason) {
    console.println(Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".");
  }

  @Override
  public void undone(Position position) {
    console.println("Taken back.");
  }

  @Override
  public void hinted(int column) {
    console.println("Hint: column " + (column + 1) + ".");
  }

  @Override
  public void ended(GameState end) {
    Position position = end.position();
    Optional<String> id = end.saved().map(StoredGame::id);
    if (atPrompt) {
      console.println("");
    }
    if (!end.isDecided()) {
      id.ifPresent(name -> console.println("Saved as " + name + ", unfinished."));
      if (position.ply() > 0) {
        console.println("To go on from here, add --from " + position);
      }
      return;
    }
    draw(position);
    commentary.results(end).forEach(console::printStyled);
    console.println(id.map(name -> "Saved as " + name).orElse("Not saved") + ": " + position);
  }

  private void draw(Position position) {
    console.println("");
    BoardDrawing.print(console, position);
    console.println("");
    drawn = position;
  }

  private @Nullable String prompt(int seat) throws IOException {
    String choices = "[" + commentary.columns(seat) + ", hint, undo, quit]";
    atPrompt = true;
    console.prompt(
        commentary.who(seat) + " to move " + Style.faint(choices, console.environment()) + ": ");
    String line = console.readLine();
    atPrompt = false;
    // A terminal has echoed the line and its end, unless the input ended.
    if (line == null || !console.environment().inputIsTerminal()) {
      console.println(line == null ? "" : SafeText.of(line));
    }
    return line;
  }
}
