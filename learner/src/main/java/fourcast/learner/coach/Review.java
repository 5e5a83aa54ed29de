package fourcast.learner.coach;

import fourcast.engine.rules.Position;
import java.util.List;

/**
 * Every move of a game, graded.
 *
 * @param turningPoints the last mistake of a side that did not win, if there is one; on a split
 *     board, that of each half
 */
public record Review(Position game, List<ReviewedMove> moves, List<ReviewedMove> turningPoints) {}
