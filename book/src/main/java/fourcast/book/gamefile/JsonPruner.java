package fourcast.book.gamefile;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one value from a stream, and keeps only what stands under the wanted keys. */
final class JsonPruner {
  private static final int MOST_VALUES = 500_000;
  private static final int MOST_CHARACTERS = 10_000_000;

  private final JsonParser json;
  private final Set<String> foldedKeys;
  private int values;
  private int characters;
  private @Nullable String repeatedKey;

  JsonPruner(JsonParser json, Set<String> foldedKeys) {
    this.json = json;
    this.foldedKeys = foldedKeys;
  }

  /** The value that starts at the parser's current token. The parser limits the depth. */
  JsonValue read() throws IOException {
    JsonToken token = json.currentToken();
    characters += token.isScalarValue() ? json.getTextLength() : 0;
    if (++values > MOST_VALUES || characters > MOST_CHARACTERS) {
      throw new StreamConstraintsException(
          "one game may hold %d values and %d characters".formatted(MOST_VALUES, MOST_CHARACTERS));
    }
    return switch (token) {
      case START_ARRAY -> new JsonValue(null, items(), null);
      case START_OBJECT -> new JsonValue(null, null, fields());
      case VALUE_NULL -> JsonValue.NOTHING;
      default -> new JsonValue(json.getText(), null, null);
    };
  }

  /** A wanted key that one object had twice, if any did. */
  @Nullable String repeatedKey() {
    return repeatedKey;
  }

  private List<JsonValue> items() throws IOException {
    List<JsonValue> items = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      items.add(read());
    }
    return items;
  }

  private Map<String, JsonValue> fields() throws IOException {
    Map<String, JsonValue> fields = new HashMap<>();
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      String key = JsonValue.foldKey(name);
      json.nextToken();
      if (!foldedKeys.contains(key)) {
        json.skipChildren();
      } else if (fields.put(key, read()) != null) {
        repeatedKey = name;
      }
    }
    return fields;
  }
}
