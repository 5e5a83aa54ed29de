package fourcast.engine.search;

import fourcast.engine.eval.Evaluator;
import fourcast.engine.eval.TermBoard;
import java.util.Arrays;
import java.util.Optional;

/**
 * More questions about the position that a {@link Search} has just answered, for a player who may
 * prefer another move than the best. It reuses that search's table, so it is valid until the next.
 */
public final class SecondLook {
  private final AlphaBeta tree;
  private final TermBoard board;
  private final int width;
  private final int depth;
  private final int refuted;

  SecondLook(AlphaBeta tree, TermBoard board, int width, int depth, int refuted) {
    this.tree = tree;
    this.board = board;
    this.width = width;
    this.depth = depth;
    this.refuted = refuted;
  }

  /** Whether the mover can win at once, or must block. */
  public boolean isUrgent() {
    return (board.winningColumns() | board.columnsToBlock()) != 0;
  }

  /** The columns that do not let the opponent win at once, as a bit mask. */
  public int safeColumns() {
    return board.safeColumns();
  }

  /** Whether the search proved that this safe column loses. */
  public boolean isRefuted(int column) {
    return (refuted >> column & 1) != 0;
  }

  /** The replies to a safe column that let the mover win at once, as a bit mask. */
  public int fatalReplies(int column) {
    board.play(column);
    int fatal = board.openColumns() & ~board.safeColumns();
    board.undo();
    return fatal;
  }

  /** The nodes of the search and of the questions so far. */
  public long nodes() {
    return tree.nodes();
  }

  /**
   * A safe column's score at the search's depth if it is above the floor, else the floor or less;
   * {@link Score#NONE} if the nodes do not suffice.
   */
  public int scoreAbove(int column, int floor, long nodes) {
    tree.allow(nodes);
    int score = tree.scoreMove(column, Math.max(0, depth - 1), floor, Evaluator.LIMIT + 1);
    return tree.stopped() ? Score.NONE : score;
  }

  /**
   * The mover's score after a safe column and each safe reply, with {@link Score#NONE} for the
   * other replies. They are searched equally deep; it is empty if the nodes do not suffice for a
   * glance.
   */
  public Optional<int[]> scoreReplies(int column, long nodes) {
    tree.allow(nodes);
    board.play(column);
    int[] scores = null;
    for (int plies = 0; plies < Math.max(1, depth) && !tree.stopped(); plies++) {
      int[] deeper = new int[width];
      Arrays.fill(deeper, Score.NONE);
      for (int rest = board.safeColumns(); rest != 0 && !tree.stopped(); rest &= rest - 1) {
        int reply = Integer.numberOfTrailingZeros(rest);
        deeper[reply] = -tree.scoreMove(reply, plies, -Evaluator.LIMIT, Evaluator.LIMIT);
      }
      scores = tree.stopped() ? scores : deeper;
    }
    board.undo();
    return Optional.ofNullable(scores);
  }
}
