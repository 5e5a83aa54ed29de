package fourcast.engine.search;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Plays the search's best move. On a split board it searches its own half. */
public final class SearchPlayer implements Player {
  private final Evaluation evaluation;
  private final Limits limits;
  private final RandomGenerator random;
  private @Nullable Rules rules;
  private @Nullable Search search;

  public SearchPlayer(Evaluation evaluation, Limits limits, RandomGenerator random) {
    this.evaluation = evaluation;
    this.limits = limits;
    this.random = random;
  }

  public static boolean canPlay(Rules rules) {
    return rules.half().players() == 2;
  }

  @Override
  public int choose(Position position) {
    int seat = position.seatToMove();
    Position game = position.half(seat);
    if (search == null || !game.rules().equals(rules)) {
      rules = game.rules();
      search = new Search(rules, evaluation);
    }
    return position.rules().firstColumn(seat) + search.run(game, limits, random).column();
  }
}
