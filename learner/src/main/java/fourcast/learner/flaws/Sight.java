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

  /** The search with which the player thinks about the next move. */
  public Search look(RandomGenerator random) {
    return searches.computeIfAbsent(
        oversights.drawSeen(random), seen -> new Search(rules, evaluation, seen));
  }
}
