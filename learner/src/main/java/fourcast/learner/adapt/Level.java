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
          level(1, new Oversights(0.99, 0.99, 1), 0),
          level(1, new Oversights(0.63, 0.73, 0.96), 0),
          level(1, new Oversights(0.38, 0.48, 0.86), 0),
          level(1, new Oversights(0.16, 0.25, 0.63), 0),
          level(1, new Oversights(0.03, 0.09, 0.36), 0),
          level(1, new Oversights(0, 0, 0.08), 0),
          level(3, new Oversights(0, 0, 0.08), 0),
          level(5, new Oversights(0, 0, 0.03), 0),
          level(12, Oversights.NONE, 0),
          level(200_000, Oversights.NONE, 42));

  /** A plain search, with nothing overlooked and no solver. */
  public static Level searching(Limits limits) {
    return new Level(limits, Oversights.NONE, 0);
  }

  private static Level level(long nodes, Oversights oversights, int exactCells) {
    return new Level(Limits.NONE.withNodes(nodes), oversights, exactCells);
  }
}
