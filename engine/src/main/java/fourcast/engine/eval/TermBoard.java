package fourcast.engine.eval;

import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * A two-player board of any size for searching: moves are unchecked, can be taken back, and keep
 * the {@link Term terms} and threats up to date without allocating.
 *
 * <p>Sets of columns are bit masks. A cell's number is {@code column * height + row}.
 */
public final class TermBoard {
  /** Per ply: three longs of line terms, the centre term, the hash, and a stamp. */
  private static final int FRAME = 6;

  private final Rules rules;
  private final int width;
  private final int height;
  private final int cells;
  private final Lines lines;
  private final Threats threats;
  private final long[] hashKeys;
  private final int[] states;
  private final int[] heights;
  private final int[] moves;
  private final long[] frames;

  private final Features features;
  private int openColumns;
  private int ply;
  private long stamps;

  public TermBoard(Rules rules) {
    this(rules, Direction.ALL);
  }

  /** A board on which lines in the other directions count for nothing, not even as wins. */
  TermBoard(Rules rules, Set<Direction> seen) {
    if (rules.players() != 2) {
      throw new IllegalArgumentException("a search board is for two players, not " + rules);
    }
    this.rules = rules;
    width = rules.width();
    height = rules.height();
    cells = rules.cells();
    lines = Lines.of(rules, seen);
    threats = new Threats(rules);
    hashKeys = new long[2 * cells];
    SplittableRandom random = new SplittableRandom(cells);
    for (int i = 0; i < hashKeys.length; i++) {
      hashKeys[i] = random.nextLong();
    }
    states = lines.emptyStates.clone();
    heights = new int[width];
    moves = new int[cells];
    frames = new long[(cells + 1) * FRAME];
    frames[0] = frames[1] = frames[2] = LineTable.BIAS;
    features = new Features(rules, lines, states);
    openColumns = (1 << width) - 1;
  }

  /** Takes back and plays whatever it needs to reach the position. */
  public void set(Position position) {
    if (!position.rules().equals(rules)) {
      throw new IllegalArgumentException("a board for " + rules + " got " + position.rules());
    }
    int common = 0;
    while (common < Math.min(ply, position.ply()) && moves[common] == position.move(common)) {
      common++;
    }
    while (ply > common) {
      undo();
    }
    while (ply < position.ply()) {
      play(position.move(ply));
    }
  }

  public void play(int column) {
    int player = ply & 1;
    int row = heights[column]++;
    int cell = column * height + row;
    openColumns ^= row == height - 1 ? 1 << column : 0;
    features.beginMove(ply, cell);
    for (int owner = 0; owner < 2; owner++) {
      if (threats.has(owner, column, row)) {
        threats.toggle(owner, column, row);
        features.noteThreat(ply, owner, cell, false);
      }
    }

    int frame = ply * FRAME;
    long first = frames[frame];
    long second = frames[frame + 1];
    long third = frames[frame + 2];
    long[] table = lines.table;
    int[] through = lines.through[cell];
    for (int i = 0; i < through.length; i += 2) {
      int line = through[i];
      int before = states[line];
      int after = before + (through[i + 1] << player);
      states[line] = after;
      features.noteLine(ply, i / 2, before);
      first += table[after] - table[before];
      second += table[after + 1] - table[before + 1];
      third += table[after + 2] - table[before + 2];
      int gap = (int) table[after + LineTable.THREAT];
      if (gap != 0) {
        addThreat(player, lines.firstCells[line] + (gap - 1) * lines.steps[line]);
      }
    }
    int next = frame + FRAME;
    frames[next] = first;
    frames[next + 1] = second;
    frames[next + 2] = third;
    frames[next + 3] =
        frames[frame + 3] + (1L - 2L * player) * Math.min(column, width - 1 - column);
    frames[next + 4] = frames[frame + 4] ^ hashKeys[2 * cell + player];
    frames[next + 5] = ++stamps;
    moves[ply++] = column;
  }

  public void undo() {
    int column = moves[--ply];
    int[] through = lines.through[column * height + --heights[column]];
    for (int i = 0; i < through.length; i += 2) {
      states[through[i]] -= through[i + 1] << (ply & 1);
    }
    openColumns |= 1 << column;
    for (int i = features.threatChanges(ply) - 1; i >= 0; i--) {
      int cell = features.threatCell(ply, i);
      threats.toggle(features.threatOwner(ply, i), cell / height, cell % height);
    }
  }

  public int ply() {
    return ply;
  }

  public long hash() {
    return frames[ply * FRAME + 4];
  }

  /** The cell that a disc in this column would fall to. */
  public int nextCell(int column) {
    return column * height + heights[column];
  }

  public int openColumns() {
    return openColumns;
  }

  /** The columns with a threat of the player {@code lift} cells above the next free one. */
  public int threatColumns(int player, int lift) {
    return threats.columnsAt(player, heights, lift);
  }

  /** The columns that do not let the opponent win at once. */
  public int safeColumns() {
    int opponent = ~ply & 1;
    int forced = threatColumns(opponent, 0);
    int columns = forced == 0 ? openColumns : (forced & (forced - 1)) == 0 ? forced : 0;
    return columns & ~threatColumns(opponent, 1);
  }

  /** The wins at once if there are any, else the safe columns if there are any, else all. */
  public int sensibleColumns() {
    int wins = threatColumns(ply & 1, 0);
    int safe = wins != 0 ? wins : safeColumns();
    return safe != 0 ? safe : openColumns;
  }

  /** Whether the mover has no win at once and several safe columns: only then is it evaluated. */
  public boolean hasChoice() {
    return threatColumns(ply & 1, 0) == 0 && Integer.bitCount(safeColumns()) > 1;
  }

  /** A cheap guess at a move's worth, for ordering: the open lines that it extends or closes. */
  public int promise(int column) {
    int[] through = lines.through[nextCell(column)];
    int promise = 0;
    for (int i = 0; i < through.length; i += 2) {
      promise += lines.promises[states[through[i]] / LineTable.STRIDE * 2 + (ply & 1)];
    }
    return promise;
  }

  /** Writes the value of each term for the side to move, by {@link Term#index}. */
  public void terms(int[] values) {
    int sign = 1 - 2 * (ply & 1);
    int frame = ply * FRAME;
    for (int word = 0; word < LineTable.TERMS / 4; word++) {
      long lanes = frames[frame + word] ^ LineTable.BIAS;
      values[4 * word] = sign * (short) lanes;
      values[4 * word + 1] = sign * (short) (lanes >> 16);
      values[4 * word + 2] = sign * (short) (lanes >> 32);
      values[4 * word + 3] = sign * (short) (lanes >> 48);
    }
    values[Term.CENTRE.index()] = sign * (int) frames[frame + 3];
    threats.terms(values, ply & 1);
    values[Term.CONSTANT.index()] = 1;
  }

  /** Differs whenever the moves up to that ply may differ, so it tells if a cached sum is stale. */
  public long stamp(int atPly) {
    return frames[atPly * FRAME + 5];
  }

  /** The board as a network sees it. */
  public Features features() {
    return features;
  }

  private void addThreat(int player, int cell) {
    int column = cell / height;
    int row = cell - column * height;
    if (!threats.has(player, column, row)) {
      threats.toggle(player, column, row);
      features.noteThreat(ply, player, cell, true);
    }
  }
}
