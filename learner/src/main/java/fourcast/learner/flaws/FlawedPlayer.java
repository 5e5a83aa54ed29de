package fourcast.learner.flaws;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Search;
import fourcast.engine.search.SearchResult;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A two-player program with the faults of a {@link Style}. */
public final class FlawedPlayer implements Player {
  private final Style style;
  private final Sight sight;
  private final RandomGenerator random;

  /** Spares a style that repeats itself the same search again. */
  private final Map<Position, Integer> replies = new HashMap<>();

  public FlawedPlayer(Rules rules, Style style, Evaluation network, RandomGenerator random) {
    this.style = style;
    this.random = random;
    sight = new Sight(rules, style.usesNetwork() ? network : Evaluation.HAND, style.oversights());
  }

  @Override
  public int choose(Position position) {
    return style.repeats() ? replies.computeIfAbsent(position, this::think) : think(position);
  }

  private int think(Position position) {
    Search search = sight.searchSeeing(sight.drawSeen(random));
    SearchResult result =
        search.run(position, style.limits(), style.repeats() ? new SplittableRandom(0) : random);
    int habit = habit(position);
    return position.canPlay(habit) && !search.isUrgent() ? habit : result.column();
  }

  /** The column that a habit calls for, or -1. */
  private int habit(Position position) {
    int width = position.rules().width();
    if (position.ply() > 0 && random.nextDouble() < style.follows()) {
      return position.move(position.ply() - 1);
    } else if (random.nextDouble() < style.favours()) {
      return (int) (style.favourite() * width);
    }
    return random.nextDouble() < style.wanders() ? random.nextInt(width) : -1;
  }
}
