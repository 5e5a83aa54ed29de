package fourcast.cli.terminal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import fourcast.engine.match.Interval;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Results as JSON, a value a line. It is plain ASCII, so no name can steer a terminal. */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .build();

  /** Writes JSON to a generator. */
  public interface Content {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private Json() {}

  /** Prints one value of any kind, streaming it. */
  public static void print(Console console, Content value) {
    console.clearStatus();
    try (JsonGenerator json = FACTORY.createGenerator(console.out())) {
      value.writeTo(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    console.printStyled("");
  }

  /** Prints one object with these fields. */
  public static void printObject(Console console, Content fields) {
    print(
        console,
        json -> {
          json.writeStartObject();
          fields.writeTo(json);
          json.writeEndObject();
        });
  }

  /** Prints one object whose first field says which event it is. */
  public static void printEvent(Console console, String event, Content fields) {
    printObject(
        console,
        json -> {
          json.writeStringField("event", event);
          fields.writeTo(json);
        });
  }

  /** Writes a field of columns or seats, which count from 0 in Java and from 1 in JSON. */
  public static void writeFromOne(JsonGenerator json, String field, int[] indexes)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (int index : indexes) {
      json.writeNumber(index + 1);
    }
    json.writeEndArray();
  }

  public static void writeFromOne(JsonGenerator json, String field, List<Integer> indexes)
      throws IOException {
    writeFromOne(json, field, indexes.stream().mapToInt(Integer::intValue).toArray());
  }

  /** Writes a share from 0 to 1 as a field, and its bounds as the field "interval". */
  public static void writeShare(JsonGenerator json, String field, Interval share)
      throws IOException {
    json.writeNumberField(field, share.share());
    json.writeFieldName("interval");
    json.writeArray(new double[] {share.low(), share.high()}, 0, 2);
  }
}
