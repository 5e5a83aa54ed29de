package fourcast.cli.book;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.Counts;
import fourcast.book.advice.Advice;
import fourcast.cli.games.SimilarGames;
import fourcast.engine.rules.Position;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a {@link BookQuery} found.
 *
 * @param storedScore the position's own exact score, which may be known where no move's is
 * @param overall for each column, over played and imported games
 * @param others further counts for each column
 * @param adviceAgainst the opponent, if the advice rests on the games against them
 * @param isNewToOpponent whether one was named, and has no game that went on from here
 * @param similar empty where the book has an entry
 */
public record Answer(
    Position position,
    Advice advice,
    OptionalInt storedScore,
    List<Counts> overall,
    List<Tally> others,
    Optional<String> adviceAgainst,
    boolean isNewToOpponent,
    SimilarGames similar) {
  /** Writes the fields of {@code book query --json}. */
  public void writeFields(JsonGenerator out) throws IOException {
    AnswerJson.write(this, out);
  }

  /** Counts for each column, with their name in JSON and in a table's heading. */
  record Tally(String field, String heading, List<Counts> columns) {
    boolean isEmpty() {
      return columns.stream().allMatch(counts -> counts.games() == 0);
    }
  }
}
