package fourcast.learner.coach;

import java.util.List;

/**
 * A move against the others, on one board: a half, if the board is split.
 *
 * @param bestColumns may be left empty if the move played is among them
 */
record Assessment(
    Value played, Value best, List<Integer> bestColumns, boolean isEstimate, boolean isOnlyMove) {

  Grade grade() {
    return Grade.of(best, played);
  }
}
