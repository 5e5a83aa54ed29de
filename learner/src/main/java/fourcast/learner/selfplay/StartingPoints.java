package fourcast.learner.selfplay;

import fourcast.book.Library;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** The stored games from whose positions self-play starts, so that it attends to real play. */
public final class StartingPoints {
  private static final int MOST_GAMES = 20_000;

  private StartingPoints() {}

  /** The library's games under these rules, or an even sample of them if there are very many. */
  public static List<Position> sample(Library library, Rules rules, long seed) {
    List<Position> sample = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(seed);
    AtomicInteger seen = new AtomicInteger();
    library.forEachGame(
        stored -> {
          Position game = stored.game().position();
          if (game.rules().equals(rules) && game.ply() > 0) {
            int place = random.nextInt(seen.incrementAndGet());
            if (sample.size() < MOST_GAMES) {
              sample.add(game);
            } else if (place < MOST_GAMES) {
              sample.set(place, game);
            }
          }
        });
    return sample;
  }
}
