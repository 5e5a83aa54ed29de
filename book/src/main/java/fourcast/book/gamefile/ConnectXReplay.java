package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.List;

/**
 * An episode of Kaggle's ConnectX. Each step has an action for both agents. The move is that of the
 * agent that was active in the step before; the other is filler.
 */
final class ConnectXReplay implements JsonLayout {
  @Override
  public List<String> keys() {
    return KaggleEpisode.keysWith("inarow", "action", "observation", "board");
  }

  @Override
  public boolean recognises(JsonValue object) {
    return object.get("steps").array() != null
        && (object.get("name").text("name").equalsIgnoreCase("connectx")
            || object.get("configuration").get("inarow").exists());
  }

  @Override
  public GameRecord read(JsonValue replay, FileDefaults defaults) {
    Position position = KaggleEpisode.start(replay.get("configuration"), "inarow");
    List<JsonValue> steps = replay.get("steps").items();
    for (int step = 1; step < steps.size(); step++) {
      int seat = position.seatToMove();
      String before = KaggleEpisode.status(steps.get(step - 1).get(seat).get("status"));
      if (!before.equals("ACTIVE")) {
        throw new BadInputException(
            "move %d: the status of the agent to move is %s, not ACTIVE"
                .formatted(step, Excerpt.of(before)));
      }
      JsonValue agent = steps.get(step).get(seat);
      if (KaggleEpisode.isFailure(agent.get("status"))) {
        break;
      }
      position = KaggleEpisode.play(position, agent.get("action"));
    }
    requireBoard(KaggleEpisode.lastStep(replay).get(0).get("observation").get("board"), position);
    return KaggleEpisode.game(replay, position);
  }

  /**
   * An episode that began from a set position, or lacks steps, would else pass for another game.
   */
  private static void requireBoard(JsonValue board, Position position) {
    Rules rules = position.rules();
    for (int cell = 0; cell < rules.cells() && board.exists(); cell++) {
      int seat = position.seatAt(cell % rules.width(), rules.height() - 1 - cell / rules.width());
      if (board.get(cell).wholeNumber("a cell of the last board") != seat + 1) {
        throw new BadInputException("the actions do not lead to the board of the last step");
      }
    }
  }
}
