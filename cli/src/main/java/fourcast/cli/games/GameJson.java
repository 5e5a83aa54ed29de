package fourcast.cli.games;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.StoredGame;
import java.io.IOException;

/** A stored game's JSON fields. */
final class GameJson {
  private GameJson() {}

  static void writeFields(StoredGame stored, JsonGenerator out) throws IOException {
    fourcast.book.gamefile.GameJson.writeFields(stored, out);
  }
}
