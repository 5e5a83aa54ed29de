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
          level(2, new Oversights(0.5, 0.6, 0.95), 0),
          level(2, new Oversights(0.2, 0.3, 0.7), 0),
          level(3, new Oversights(0.05, 0.12, 0.45), 0),
          level(4, new Oversights(0, 0.04, 0.2), 0),
          level(6, new Oversights(0, 0, 0.05), 0),
          level(16, Oversights.NONE, 0),
          level(100, Oversights.NONE, 0),
          level(500, Oversights.NONE, 14),
          level(3_000, Oversights.NONE, 20),
          level(20_000, Oversights.NONE, 42));

  /** A plain search, with nothing overlooked and no solver. */
  public static Level searching(Limits limits) {
    return new Level(limits, Oversights.NONE, 0);
  }

  private static Level level(long nodes, Oversights oversights, int exactCells) {
    return new Level(Limits.NONE.withNodes(nodes), oversights, exactCells);
  }
}
