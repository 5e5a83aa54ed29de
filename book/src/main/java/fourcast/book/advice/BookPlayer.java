package fourcast.book.advice;

import fourcast.book.Counts;
import fourcast.book.Library;
import fourcast.book.Outcome;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.search.Limits;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A search that takes the library's advice where it has no objection: it never gives up a proven
 * win, walks into a proven loss, or plays a move that it finds clearly worse. Under rules that the
 * search cannot play, the greedy player stands in for it.
 */
public final class BookPlayer implements Player {
  /** How much of the search's winning chance a move with good results may cost. */
  private static final double TOLERANCE = 0.08;

  private final Library library;
  private final Lookahead lookahead;

  /** The caller closes the library. Checking a move of the book takes a second search. */
  public BookPlayer(Library library, Evaluation evaluation, Limits limits, RandomGenerator random) {
    this.library = library;
    this.lookahead = new Lookahead(() -> evaluation, limits, random);
  }

  @Override
  public int choose(Position position) {
    List<Counts> counts = library.counts(position);
    Statistics statistics = new Statistics(position.rules());
    Lookahead.Choice own = lookahead.choose(position);
    if (own.isProven() || counts.stream().noneMatch(statistics::speakFor)) {
      return own.column();
    }
    List<Prospect> moves = lookahead.survey(position, counts);
    for (Prospect move : moves) {
      if (move.isProven(Outcome.WIN)) {
        return move.column();
      }
    }
    List<Prospect> open = moves.stream().filter(move -> !move.isProven(Outcome.LOSS)).toList();
    double least = open.stream().mapToDouble(BookPlayer::chance).max().orElse(0) - TOLERANCE;
    return statistics
        .favourite(open.stream().filter(move -> chance(move) >= least).toList())
        .map(Prospect::column)
        .orElse(own.column());
  }

  private static double chance(Prospect move) {
    return move.chance().orElse(0.5);
  }
}
