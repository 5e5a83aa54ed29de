package fourcast.learner.flaws;

import fourcast.engine.eval.Direction;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Search;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

/** The searches of a player who now and then overlooks a direction. For one thread. */
public final class Sight {
  private final Rules rules;
  private final Evaluation evaluation;
  private final Oversights oversights;
  private final Map<Set<Direction>, Search> searches = new HashMap<>();

  public Sight(Rules rules, Evaluation evaluation, Oversights oversights) {
    this.rules = rules;
    this.evaluation = evaluation;
    this.oversights = oversights;
  }

  /** The directions that the player notices while thinking about the next move. */
  public Set<Direction> drawSeen(RandomGenerator random) {
    return oversights.drawSeen(random);
  }

  public Search searchSeeing(Set<Direction> seen) {
    return searches.computeIfAbsent(seen, key -> new Search(rules, evaluation, key));
  }
}
