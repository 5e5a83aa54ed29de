package fourcast.cli.web.api;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.StoredGame;
import fourcast.cli.game.Game;
import fourcast.cli.game.GameState;
import fourcast.cli.game.Participant;
import fourcast.cli.terminal.Json;
import fourcast.learner.opponent.Rung;
import java.io.IOException;
import java.util.Optional;

/** A game in progress, or just ended, as the page that plays it reads it. */
final class OpenGameJson {
  private OpenGameJson() {}

  static void writeFields(OpenGame open, JsonGenerator json) throws IOException {
    Game game = open.game();
    GameState state = game.state();
    json.writeStringField("id", open.id());
    PositionJson.write("position", state.position(), json);
    json.writeArrayFieldStart("players");
    for (Participant player : state.participants()) {
      json.writeStartObject();
      json.writeStringField("name", player.name());
      json.writeBooleanField("person", player.isPerson());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeStringField("phase", phase(state));
    json.writeBooleanField("canUndo", game.canUndo());
    json.writeBooleanField("follows", game.rung().isPresent());
    json.writeBooleanField("resumed", open.continues().isPresent());
    Json.writeFromOne(json, "winners", state.winners());
    json.writeStringField("saved", state.saved().map(StoredGame::id).orElse(null));
    if (state.concession().isPresent()) {
      json.writeNumberField("resigned", state.concession().get().seat() + 1);
    }
    Optional<Rung> next = state.isDecided() ? game.nextRung() : Optional.empty();
    if (next.isPresent()) {
      json.writeNumberField("nextLevel", next.get().level());
    }
  }

  private static String phase(GameState state) {
    if (state.ended()) {
      return state.isDecided() ? "decided" : "left";
    }
    return state.awaitsPerson() ? "person" : "computer";
  }
}
