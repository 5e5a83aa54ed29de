package fourcast.cli.opponent;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.PersonResults;
import java.io.IOException;
import java.util.List;

/** The list of people as JSON, for the command and the web board. */
public final class People {
  private People() {}

  public static void write(List<PersonResults> people, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (PersonResults person : people) {
      json.writeStartObject();
      new Results(person.name(), person.counts()).writeFields(json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
