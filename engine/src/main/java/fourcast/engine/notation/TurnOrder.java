package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds an order in which seats that take turns can build given stacks of discs.
 *
 * <p>It is a beam search: after each move it keeps the boards whose columns have the most even
 * amounts of work left, since those keep the most choices open. A beam that dies without having
 * dropped a board proves that there is no order. It runs from the first move and from the last in
 * turn, as an obstacle near one end shows quickly from that end.
 */
final class TurnOrder {
  static final int ANY_COLUMN = -1;

  /** Of one pass. Spread over 42 moves, it is more than all the boards that a 7x6 grid allows. */
  private static final int MOST_BOARDS = 2_600_000;

  private static final int NARROWEST = 4;
  private static final int WIDENING = 12;

  private final boolean backwards;
  private final int players;
  private final int discs;
  private final int lastColumns;

  /** In the order of this search, so from the top if it runs backwards. */
  private final int[][] stacks;

  /** For a column and the discs it has had, the fewest moves in which it can get the rest. */
  private final int[][] work;

  private boolean droppedBoards;

  private TurnOrder(int[][] bottomUp, int players, int lastColumns, boolean backwards) {
    this.backwards = backwards;
    this.players = players;
    this.lastColumns = lastColumns;
    this.discs = Arrays.stream(bottomUp).mapToInt(stack -> stack.length).sum();
    this.stacks = new int[bottomUp.length][];
    this.work = new int[bottomUp.length][];
    for (int column = 0; column < stacks.length; column++) {
      stacks[column] = backwards ? reversed(bottomUp[column]) : bottomUp[column];
      work[column] = workLeft(stacks[column]);
    }
  }

  /**
   * The column of each move; empty if there is no such order.
   *
   * @param stacks for each column, the seats of its discs from the bottom
   * @param lastColumns a bit for each column that may have the last move
   * @throws BadInputException if the widest beam settles nothing
   */
  static Optional<int[]> find(int[][] stacks, int players, int lastColumns) {
    int widest = NARROWEST + 1;
    for (int beam = NARROWEST; ; beam = Math.min(beam * WIDENING, widest)) {
      for (boolean backwards : new boolean[] {false, true}) {
        TurnOrder pass = new TurnOrder(stacks, players, lastColumns, backwards);
        Optional<int[]> moves = pass.search(beam);
        if (moves.isPresent() || !pass.droppedBoards) {
          return moves;
        }
        widest = MOST_BOARDS / pass.discs;
      }
      if (beam == widest) {
        throw new BadInputException(
            "the search found no order of turns for this grid, and stopped at its limit:"
                + " give the moves instead");
      }
    }
  }

  private Optional<int[]> search(int beam) {
    List<Board> boards = List.of(new Board(null, 0, 0, 0, 0));
    for (int ply = 0; ply < discs && !boards.isEmpty(); ply++) {
      Set<Board> next = new LinkedHashSet<>();
      for (Board board : boards) {
        addChildren(board, ply, next);
      }
      boards = new ArrayList<>(next);
      boards.sort(Comparator.comparingInt(board -> board.unevenness));
      if (boards.size() > beam) {
        boards = boards.subList(0, beam);
        droppedBoards = true;
      }
    }
    return boards.stream().findFirst().map(this::movesTo);
  }

  private void addChildren(Board board, int ply, Set<Board> children) {
    int move = backwards ? discs - 1 - ply : ply;
    for (int column = 0; column < stacks.length; column++) {
      int had = board.discsIn(column);
      if (had < stacks[column].length
          && stacks[column][had] == move % players
          && (move < discs - 1 || (lastColumns >> column & 1) != 0)) {
        int before = work[column][had];
        int after = work[column][had + 1];
        children.add(board.with(column, after * after - before * before));
      }
    }
  }

  private int[] workLeft(int[] stack) {
    int[] left = new int[stack.length + 1];
    for (int i = stack.length - 1; i >= 0; i--) {
      int ahead = i + 1 == stack.length ? 1 : (stack[i + 1] - stack[i]) * (backwards ? -1 : 1);
      left[i] = left[i + 1] + Math.floorMod(ahead - 1, players) + 1;
    }
    return left;
  }

  private int[] movesTo(Board last) {
    int[] moves = new int[discs];
    int ply = discs;
    for (Board board = last; board.parent != null; board = board.parent) {
      moves[--ply] = board.column;
    }
    return backwards ? reversed(moves) : moves;
  }

  private static int[] reversed(int[] values) {
    int[] reversed = new int[values.length];
    Arrays.setAll(reversed, i -> values[values.length - 1 - i]);
    return reversed;
  }

  /** How many discs each column has had: five bits a column, even columns in one word. */
  private static final class Board {
    final @Nullable Board parent;
    final int column;
    final long even;
    final long odd;

    /** The sum of the squares of the columns' work, less that of the empty board. */
    final int unevenness;

    Board(@Nullable Board parent, int column, long even, long odd, int unevenness) {
      this.parent = parent;
      this.column = column;
      this.even = even;
      this.odd = odd;
      this.unevenness = unevenness;
    }

    int discsIn(int column) {
      return (int) ((column % 2 == 0 ? even : odd) >> (column / 2 * 5)) & 31;
    }

    Board with(int column, int change) {
      long disc = 1L << (column / 2 * 5);
      return column % 2 == 0
          ? new Board(this, column, even + disc, odd, unevenness + change)
          : new Board(this, column, even, odd + disc, unevenness + change);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Board that && even == that.even && odd == that.odd;
    }

    @Override
    public int hashCode() {
      return Long.hashCode((even * 0x9E3779B97F4A7C15L + odd) * 0x9E3779B97F4A7C15L);
    }
  }
}
