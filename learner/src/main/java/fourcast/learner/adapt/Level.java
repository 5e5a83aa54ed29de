package fourcast.learner.adapt;

import fourcast.engine.search.Limits;
import fourcast.learner.flaws.Oversights;
import java.util.List;

/**
 * How far the full opponent is held back. Low levels weigh only the few moves that catch the eye,
 * and overlook lines as people do, diagonal ones most of all.
 *
 * @param exactCells it asks the solver when at most this many cells are empty
 */
public record Level(Limits limits, Oversights oversights, int exactCells) {
  /** Level 1 is the first. Each scores at least 60% against the one before. */
  public static final List<Level> ALL =
      List.of(
          level(2, new Oversights(0.95, 0.97, 1), 0),
          level(2, new Oversights(0.7, 0.77, 0.98), 0),
          level(2, new Oversights(0.42, 0.52, 0.89), 0),
          level(2, new Oversights(0.19, 0.29, 0.68), 0),
          level(3, new Oversights(0.1, 0.19, 0.54), 0),
          level(4, new Oversights(0.04, 0.1, 0.35), 0),
          level(5, new Oversights(0.01, 0.04, 0.18), 0),
          level(7, new Oversights(0, 0, 0.04), 0),
          level(32, Oversights.NONE, 0),
          level(200_000, Oversights.NONE, 42));

  /** A plain search, with nothing overlooked and no solver. */
  public static Level searching(Limits limits) {
    return new Level(limits, Oversights.NONE, 0);
  }

  private static Level level(long nodes, Oversights oversights, int exactCells) {
    return new Level(Limits.NONE.withNodes(nodes), oversights, exactCells);
  }
}
