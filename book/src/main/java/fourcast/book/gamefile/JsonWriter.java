package fourcast.book.gamefile;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import fourcast.book.StoredGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Writes games as one JSON array in plain ASCII, a game a line. */
final class JsonWriter implements GameWriter {
  private final JsonGenerator json;

  JsonWriter(Writer out) {
    try {
      json =
          JsonFactory.builder()
              .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
              .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
              .build()
              .createGenerator(out)
              .setPrettyPrinter(new GameALine());
      json.writeStartArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void write(StoredGame game) {
    GameJson.write(game, json);
  }

  @Override
  public void finish() {
    try (json) {
      json.writeRaw("\n");
      json.writeEndArray();
      json.writeRaw("\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class GameALine extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;

    @Override
    public void writeStartObject(JsonGenerator json) throws IOException {
      boolean isGame = json.getOutputContext().getParent().inArray();
      json.writeRaw(isGame ? "\n{" : "{");
    }
  }
}
