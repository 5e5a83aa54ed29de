package fourcast.book.advice;

import fourcast.book.Library;
import fourcast.engine.rules.Position;
import java.util.OptionalInt;

/** The library's advice by itself. Nothing is searched, so the caller should check the move. */
public final class Suggestions {
  private final Library library;

  /** The caller closes the library. */
  public Suggestions(Library library) {
    this.library = library;
  }

  /** The legal column with the best record, if any has a good one. */
  public OptionalInt suggest(Position position) {
    return new Statistics(position.rules()).favouriteOf(library.counts(position));
  }
}
