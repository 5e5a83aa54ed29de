package fourcast.learner.opponent;

import fourcast.engine.eval.Direction;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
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

  private final Rules rules;
  private final int height;

  /** The cells on either side of a disc that can share a line with it. */
  private final int reach;

  private final int sideMask;
  private final byte[] shapes;

  /** By {@code COUNT * cell + ray}: which mask the cell is in, and its place there. */
  private final int[] masks;

  private final int[] places;
  private final int[] onBoard;

  /** By colour; {@link #vacant} is the cells of the board that have none. */
  private final int[][] discs;

  private final int[] vacant;
  private final int[] heights;
  private final long[] hashKeys;
  private long hash;

  Rays(Rules rules) {
    this.rules = rules;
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
    discs = new int[rules.players()][onBoard.length];
    vacant = new int[onBoard.length];
    heights = new int[rules.width()];
    hashKeys = new SplittableRandom(0).longs((long) rules.players() * rules.cells()).toArray();
  }

  static Direction direction(int ray) {
    return DIRECTIONS[ray];
  }

  /** The columns that a step along the ray goes to the right. */
  static int right(int ray) {
    return ray == 0 ? 0 : 1;
  }

  /** The rows that a step along the ray goes up. */
  static int up(int ray) {
    return ray == 1 ? 0 : ray == 3 ? -1 : 1;
  }

  void set(Position position) {
    for (int[] colour : discs) {
      Arrays.fill(colour, 0);
    }
    System.arraycopy(onBoard, 0, vacant, 0, vacant.length);
    Arrays.fill(heights, 0);
    hash = 0;
    for (int ply = 0, seat = 0; ply < position.ply(); ply++, seat = next(seat)) {
      drop(seat, position.move(ply));
    }
  }

  void drop(int seat, int column) {
    flip(seat, column * height + heights[column]++);
  }

  /** Takes back a {@link #drop}. */
  void lift(int seat, int column) {
    flip(seat, column * height + --heights[column]);
  }

  int openColumns() {
    int open = 0;
    for (int column = 0; column < heights.length; column++) {
      open |= heights[column] < height ? 1 << column : 0;
    }
    return open;
  }

  /** The same for the same board, however it was reached. */
  long hash() {
    return hash;
  }

  int height(int column) {
    return heights[column];
  }

  /** The {@link Shape} that the seat's disc in the empty cell would have along the ray. */
  int shape(int seat, int cell, int ray) {
    int mask = masks[COUNT * cell + ray];
    int place = places[COUNT * cell + ray];
    int own = sides(discs[rules.colourOf(seat)][mask] >> place);
    return shapes[(own | sides(vacant[mask] >> place)) << (2 * reach) | own];
  }

  /** The {@link #shape} of whichever of the seat's rivals would come nearest to a line. */
  int rivalShape(int seat, int cell, int ray) {
    int nearest = shape(next(seat), cell, ray);
    for (int other = next(next(seat)); other != seat; other = next(other)) {
      if (rules.sideOf(other) != rules.sideOf(seat)) {
        int shape = shape(other, cell, ray);
        nearest = Shape.missing(shape) < Shape.missing(nearest) ? shape : nearest;
      }
    }
    return nearest;
  }

  /** Whether the cells are near enough on the ray to share a line. */
  boolean inLine(int cell, int other, int ray) {
    int here = COUNT * cell + ray;
    int there = COUNT * other + ray;
    return masks[here] == masks[there] && Math.abs(places[here] - places[there]) <= reach;
  }

  private int next(int seat) {
    return seat + 1 == discs.length ? 0 : seat + 1;
  }

  private void flip(int seat, int cell) {
    hash ^= hashKeys[cell * discs.length + seat];
    int[] own = discs[rules.colourOf(seat)];
    for (int i = COUNT * cell; i < COUNT * (cell + 1); i++) {
      own[masks[i]] ^= 1 << (places[i] + reach);
      vacant[masks[i]] ^= 1 << (places[i] + reach);
    }
  }

  private int sides(int window) {
    return (window & sideMask) | (window >> (reach + 1) & sideMask) << reach;
  }
}
