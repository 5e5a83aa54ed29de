package fourcast.cli.book;

import fourcast.book.Counts;
import fourcast.book.Library;
import fourcast.book.advice.Adviser;
import fourcast.book.analogy.Analogy;
import fourcast.book.analogy.Reach;
import fourcast.book.scores.ScoreBook;
import fourcast.cli.book.Answer.Tally;
import fourcast.cli.games.SimilarGames;
import fourcast.engine.rules.Position;
import fourcast.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A question to the book, from the command line or the web board.
 *
 * @param opponent whose games are also counted, and preferred where they favour a move
 */
public record BookQuery(
    Library library, ScoreBook scores, Position position, @Nullable String opponent) {
  private static final int SIMILAR_GAMES = 3;

  /** {@code byAnalogy} has similar games looked up where the book has no entry, which is slower. */
  public Answer answer(Adviser adviser, boolean byAnalogy) {
    List<Counts> overall = library.counts(position);
    List<Counts> decisive = overall;
    Optional<String> against = Optional.empty();
    List<Tally> others = new ArrayList<>();
    if (opponent != null) {
      Tally by = new Tally("byOpponent", "by " + opponent, library.countsBy(opponent, position));
      Tally faced =
          new Tally(
              "againstOpponent", "against " + opponent, library.countsAgainst(opponent, position));
      others.addAll(List.of(by, faced));
      if (Adviser.favoursAMove(position, faced.columns())) {
        decisive = faced.columns();
        against = Optional.of(opponent);
      }
    }
    boolean isNewToOpponent = opponent != null && others.stream().allMatch(Tally::isEmpty);
    others.add(new Tally("selfPlay", "self-play", library.selfPlayCounts(position)));
    boolean hasEntry = overall.stream().anyMatch(counts -> counts.games() > 0);
    Analogy analogy =
        byAnalogy && !hasEntry ? Analogy.find(library, position, Reach.USUAL) : Analogy.NONE;
    Position game = position.half(position.seatToMove());
    return new Answer(
        position,
        adviser.advise(position, decisive, analogy),
        Solver.canSolve(game.rules()) ? scores.scoreOf(game) : OptionalInt.empty(),
        overall,
        others,
        against,
        isNewToOpponent,
        new SimilarGames(library, analogy, SIMILAR_GAMES));
  }
}
