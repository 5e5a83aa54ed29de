package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import java.util.List;

/** An episode of Connect Four in Kaggle's OpenSpiel layout, which lists the actions applied. */
final class OpenSpielReplay implements JsonLayout {
  @Override
  public List<String> keys() {
    return KaggleEpisode.keysWith(
        "openSpielGameName", "openSpielGameParameters", "x_in_row", "actionHistory");
  }

  @Override
  public boolean recognises(JsonValue object) {
    JsonValue game = object.get("configuration").get("openSpielGameName");
    return game.text("the game's name").equalsIgnoreCase("connect_four")
        || object.get("name").text("name").equalsIgnoreCase("open_spiel_connect_four");
  }

  @Override
  public GameRecord read(JsonValue replay, FileDefaults defaults) {
    JsonValue actions = replay.get("info").get("actionHistory");
    if (actions.array() == null) {
      throw new BadInputException("the replay has no list of moves in info.actionHistory");
    }
    JsonValue settings = replay.get("configuration").get("openSpielGameParameters");
    Position position = KaggleEpisode.start(settings, "x_in_row");
    for (JsonValue action : actions.items()) {
      position = KaggleEpisode.play(position, action);
    }
    return KaggleEpisode.game(replay, position);
  }
}
