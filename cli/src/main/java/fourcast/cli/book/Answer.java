package fourcast.cli.book;

import fourcast.book.Counts;
import fourcast.book.advice.Advice;
import fourcast.cli.games.SimilarGames;
import fourcast.engine.rules.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What {@code book query} found.
 *
 * @param storedScore the position's own exact score, which may be known where no move's is
 * @param overall for each column, over played and imported games
 * @param others further counts for each column
 * @param adviceAgainst the opponent, if the advice rests on the games against them
 * @param similar empty where the book has an entry
 */
record Answer(
    Position position,
    Advice advice,
    OptionalInt storedScore,
    List<Counts> overall,
    List<Tally> others,
    Optional<String> adviceAgainst,
    SimilarGames similar) {

  /** Counts for each column, with their name in JSON and in a table's heading. */
  record Tally(String field, String heading, List<Counts> columns) {
    boolean isEmpty() {
      return columns.stream().allMatch(counts -> counts.games() == 0);
    }
  }
}
