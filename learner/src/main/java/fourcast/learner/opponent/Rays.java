package fourcast.learner.opponent;

import fourcast.engine.eval.Direction;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A board as a bit mask for each column, row and diagonal, so that what a disc would do along one
 * of the four rays through its cell is a shift and a look-up.
 */
final class Rays {
  static final int COUNT = 4;

  private static final Direction[] DIRECTIONS = {
    Direction.UPRIGHT, Direction.ACROSS, Direction.DIAGONAL, Direction.DIAGONAL
  };
  private static final Map<Integer, byte[]> SHAPES_BY_LENGTH = new ConcurrentHashMap<>();

  private final int height;

  /** The cells on either side of a disc that can share a line with it. */
  private final int reach;

  private final int sideMask;
  private final byte[] shapes;

  /** By {@code COUNT * cell + ray}: which mask the cell is in, and its place there. */
  private final int[] masks;

  private final int[] places;
  private final int[] onBoard;
  private final int[][] discs;
  private final int[] heights;

  Rays(Rules rules) {
    height = rules.height();
    reach = rules.connect() - 1;
    sideMask = (1 << reach) - 1;
    shapes = SHAPES_BY_LENGTH.computeIfAbsent(rules.connect(), Shape::table);
    int span = rules.width() + height;
    masks = new int[COUNT * rules.cells()];
    places = new int[masks.length];
    onBoard = new int[COUNT * span];
    for (int i = 0; i < masks.length; i++) {
      int column = i / COUNT / height;
      int row = i / COUNT % height;
      int[] byRay = {column, row, column - row + height, column + row};
      masks[i] = i % COUNT * span + byRay[i % COUNT];
      places[i] = i % COUNT == 0 ? row : column;
      onBoard[masks[i]] |= 1 << (places[i] + reach);
    }
    discs = new int[2][onBoard.length];
    heights = new int[rules.width()];
  }

  static Direction direction(int ray) {
    return DIRECTIONS[ray];
  }

  void set(Position position) {
    Arrays.fill(discs[0], 0);
    Arrays.fill(discs[1], 0);
    Arrays.fill(heights, 0);
    for (int ply = 0; ply < position.ply(); ply++) {
      int column = position.move(ply);
      int first = COUNT * (column * height + heights[column]++);
      int[] own = discs[ply & 1];
      for (int i = first; i < first + COUNT; i++) {
        own[masks[i]] |= 1 << (places[i] + reach);
      }
    }
  }

  int height(int column) {
    return heights[column];
  }

  /** The {@link Shape} that the player's disc in the empty cell would have along the ray. */
  int shape(int player, int cell, int ray) {
    int mask = masks[COUNT * cell + ray];
    int place = places[COUNT * cell + ray];
    int own = sides(discs[player][mask] >> place);
    int usable = sides((onBoard[mask] & ~discs[1 - player][mask]) >> place);
    return shapes[usable << (2 * reach) | own];
  }

  /** Whether the cells are near enough on the ray to share a line. */
  boolean inLine(int cell, int other, int ray) {
    int here = COUNT * cell + ray;
    int there = COUNT * other + ray;
    return masks[here] == masks[there] && Math.abs(places[here] - places[there]) <= reach;
  }

  private int sides(int window) {
    return (window & sideMask) | (window >> (reach + 1) & sideMask) << reach;
  }
}
