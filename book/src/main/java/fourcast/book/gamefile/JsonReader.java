package fourcast.book.gamefile;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import fourcast.book.GameRecord;
import fourcast.book.text.JsonSyntax;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Streams the games of JSON: an object, an array of them, or an object a line. */
final class JsonReader {
  private static final Pattern START =
      Pattern.compile("\\s*+(\\{\\s*+[\"'}/]|\\[\\s*+[\\[\\]{\"/]|/\\*|[{\\[]\\s*+$)");
  private static final Pattern PREAMBLE = Pattern.compile("(\\s*+(//|```).*+){0,50}+");
  private static final Pattern OBJECT_A_LINE =
      Pattern.compile("\\s*+\\{ *+\".*+(?<![\\[,:] ?)\\R\\s*+\\{");

  private final Source source;
  private final List<JsonLayout> layouts;
  private final Set<String> keys;
  private final JsonText text;

  private JsonReader(Source source, List<JsonLayout> layouts) {
    this.source = source;
    this.layouts = layouts;
    this.keys =
        layouts.stream()
            .flatMap(layout -> layout.keys().stream())
            .map(JsonValue::foldKey)
            .collect(Collectors.toSet());
    // Line by line, a line with broken syntax costs only itself.
    this.text = new JsonText(source.text(), opensWith(OBJECT_A_LINE, source.start()));
  }

  static boolean recognises(String start) {
    return opensWith(START, start);
  }

  private static boolean opensWith(Pattern opening, String start) {
    return opening.matcher(PREAMBLE.matcher(start).replaceFirst("")).lookingAt();
  }

  static void read(Source source, List<JsonLayout> layouts) throws IOException {
    JsonReader reader = new JsonReader(source, layouts);
    try {
      while (reader.text.nextPart() && reader.readPart()) {
        // Each part reports its own games.
      }
    } catch (JsonProcessingException inSkippedRest) {
      reader.reportBroken(1, inSkippedRest);
    }
  }

  /** False if the rest of the file cannot be read. */
  private boolean readPart() throws IOException {
    try (JsonParser json = JsonSyntax.parser(text)) {
      try {
        while (json.nextToken() != null) {
          if (json.isExpectedStartArrayToken()) {
            for (long place = 1; json.nextToken() != JsonToken.END_ARRAY; place++) {
              readGame(json, "game " + place + ": ");
            }
          } else {
            readGame(json, "");
          }
        }
        return true;
      } catch (JsonProcessingException e) {
        reportBroken(json.currentLocation().getLineNr(), e);
        return text.canGoOn();
      }
    }
  }

  private void reportBroken(int line, JsonProcessingException fault) {
    String rest = text.canGoOn() ? "" : "; the rest of the file is not read";
    source.problems().report(text.line(line), JsonSyntax.describe(fault) + rest);
  }

  private void readGame(JsonParser json, String place) throws IOException {
    long line = text.line(json.currentTokenLocation().getLineNr());
    text.startGame();
    JsonPruner pruner = new JsonPruner(json, keys);
    JsonValue value = pruner.read();
    GameRecord game;
    try {
      String repeated = pruner.repeatedKey();
      if (repeated != null) {
        throw new BadInputException("an object has the key " + Excerpt.of(repeated) + " twice");
      }
      game = layoutOf(value).read(value, source.defaults());
    } catch (BadInputException e) {
      source.problems().report(line, place + e.getMessage());
      return;
    }
    source.games().accept(game);
  }

  private JsonLayout layoutOf(JsonValue value) {
    return layouts.stream()
        .filter(layout -> layout.recognises(value))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "this is neither an object with \"moves\" nor a Kaggle replay of Connect Four"));
  }
}
