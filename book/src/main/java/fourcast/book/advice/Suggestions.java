package fourcast.book.advice;

import fourcast.book.Counts;
import fourcast.book.Library;
import fourcast.book.analogy.Analogy;
import fourcast.book.analogy.Reach;
import fourcast.engine.rules.Position;
import java.util.List;
import java.util.OptionalInt;

/** The library's advice by itself. Nothing is searched, so the caller should check the move. */
public final class Suggestions {
  private final Library library;

  /** The caller closes the library. */
  public Suggestions(Library library) {
    this.library = library;
  }

  /** The legal column with the best record if any has a good one, else that of similar games. */
  public OptionalInt suggest(Position position) {
    List<Counts> counts = library.counts(position);
    OptionalInt favourite = new Statistics(position.rules()).favouriteOf(counts);
    return favourite.isPresent() || position.isOver() ? favourite : byAnalogy(position, counts);
  }

  /** The move of similar games, unless it has done badly in this very position. */
  OptionalInt byAnalogy(Position position, List<Counts> counts) {
    OptionalInt move = Analogy.find(library, position, Reach.QUICK).move();
    Statistics statistics = new Statistics(position.rules());
    return move.isPresent() && statistics.speakAgainst(counts.get(move.getAsInt()))
        ? OptionalInt.empty()
        : move;
  }
}
