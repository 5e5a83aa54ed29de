package fourcast.learner.strength;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.match.Match;
import fourcast.engine.match.SequentialTest;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.SearchPlayer;
import java.util.List;
import java.util.function.Predicate;

/** Two evaluations behind the same search, with the same number of nodes a move. */
public final class Duel {
  public static final int NODES = 500;

  private static final int MOST_TEST_GAMES = 4000;

  private final Match match;

  public Duel(Rules rules, Evaluation challenger, Evaluation holder, long seed) {
    Limits limits = Limits.NONE.withNodes(NODES);
    match =
        new Match(
            rules,
            List.of(
                random -> new SearchPlayer(challenger, limits, random),
                random -> new SearchPlayer(holder, limits, random)),
            seed);
  }

  /** The challenger's share of the points. */
  public double score(int games, int threads) {
    return match.play(games, threads).get(0).score().share();
  }

  /** Plays until it is clear whether the challenger is the stronger, or {@code goOn} says no. */
  public SequentialTest.Result test(int threads, Predicate<SequentialTest.Result> goOn) {
    // Strong players win most openings from the same side, which keeps scores near a half.
    return new SequentialTest(0.5, 0.52, 0.05).run(match, MOST_TEST_GAMES, threads, goOn);
  }
}
