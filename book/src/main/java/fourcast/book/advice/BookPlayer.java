package fourcast.book.advice;

import fourcast.book.Counts;
import fourcast.book.Library;
import fourcast.book.Outcome;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.search.Limits;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A search that takes the advice of statistics or of similar games where it has no objection: it
 * never gives up a proven win, walks into a proven loss, or plays a move that it finds clearly
 * worse.
 */
public final class BookPlayer implements Player {
  /** How much of the search's winning chance a move with good results may cost. */
  private static final double TOLERANCE = 0.08;

  private final Library library;
  private final Suggestions suggestions;
  private final Lookahead lookahead;

  /** The caller closes the library. Checking a move of the book takes a second search. */
  public BookPlayer(Library library, Evaluation evaluation, Limits limits, RandomGenerator random) {
    this.library = library;
    this.suggestions = new Suggestions(library);
    this.lookahead = new Lookahead(() -> evaluation, limits, random);
  }

  @Override
  public int choose(Position position) {
    Lookahead.Choice own = lookahead.choose(position);
    if (own.isProven()) {
      return own.column();
    }
    List<Counts> counts = library.counts(position);
    if (Adviser.favoursAMove(position, counts)) {
      return byStatistics(position, counts).orElse(own.column());
    }
    int advised = suggestions.byAnalogy(position, counts).orElse(own.column());
    return advised == own.column() || lookahead.approves(position, advised, own)
        ? advised
        : own.column();
  }

  private Optional<Integer> byStatistics(Position position, List<Counts> counts) {
    List<Prospect> moves = lookahead.survey(position, counts);
    for (Prospect move : moves) {
      if (move.isProven(Outcome.WIN)) {
        return Optional.of(move.column());
      }
    }
    List<Prospect> open = moves.stream().filter(move -> !move.isProven(Outcome.LOSS)).toList();
    double least = open.stream().mapToDouble(Prospect::share).max().orElse(0) - TOLERANCE;
    return new Statistics(position.rules())
        .favourite(open.stream().filter(move -> move.share() >= least).toList())
        .map(Prospect::column);
  }
}
