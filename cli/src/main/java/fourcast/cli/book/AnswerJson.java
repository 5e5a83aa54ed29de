package fourcast.cli.book;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.Counts;
import fourcast.book.advice.Prospect;
import java.io.IOException;
import java.util.Locale;

/** The fields of {@code book query --json}. */
final class AnswerJson {
  private AnswerJson() {}

  static void write(Answer answer, JsonGenerator out) throws IOException {
    AnswerText text = new AnswerText(answer);
    out.writeNumberField("best", answer.advice().best().column() + 1);
    out.writeStringField("source", lowerCase(answer.advice().source()));
    out.writeBooleanField("proven", answer.advice().isProven());
    out.writeStringField("reason", text.reason());
    out.writeArrayFieldStart("moves");
    for (Prospect move : answer.advice().prospects()) {
      out.writeStartObject();
      out.writeNumberField("column", move.column() + 1);
      out.writeFieldName("score");
      if (move.score().isPresent()) {
        out.writeNumber(move.score().getAsInt());
      } else {
        out.writeNull();
      }
      write(answer.overall().get(move.column()), out);
      out.writeStringField(
          "outcome", move.proof().map(proof -> lowerCase(proof.outcome())).orElse(null));
      out.writeStringField("outlook", text.outlook(move));
      if (move.proof().isPresent()) {
        out.writeNumberField("movesToEnd", move.proof().get().moves());
      } else if (move.chance().isPresent()) {
        out.writeNumberField("chance", Math.round(1000 * move.chance().getAsDouble()) / 1000.0);
      }
      for (Answer.Tally tally : answer.others()) {
        out.writeObjectFieldStart(tally.field());
        write(tally.columns().get(move.column()), out);
        out.writeEndObject();
      }
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeObjectFieldStart("analogy");
    answer.similar().writeFields(out);
    out.writeEndObject();
  }

  private static void write(Counts counts, JsonGenerator out) throws IOException {
    out.writeNumberField("games", counts.games());
    out.writeNumberField("wins", counts.wins());
    out.writeNumberField("draws", counts.draws());
    out.writeNumberField("losses", counts.losses());
  }

  private static String lowerCase(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
