package fourcast.engine.eval;

import java.util.Arrays;

/**
 * Lists a board's open lines that lack two discs. A list is made from that of the latest earlier
 * position that has one, so moves cost nothing here, and the board's size does not matter.
 */
final class HalfMadeLines {
  private final TermBoard board;
  private final Lines lines;
  private final int[] states;
  private final int[] heights;
  private final int height;

  /** By ply: the board's stamp when its list was made, and where that lies in the entries. */
  private final long[] stamps;

  private final int[] starts;
  private final int[] ends;

  /** By line, the stamp of the last position for which it was added. */
  private final long[] added;

  /** The lists, each right after the one that it was made from. */
  private int[] entries = {};

  HalfMadeLines(TermBoard board, Lines lines, int[] states, int[] heights) {
    this.board = board;
    this.lines = lines;
    this.states = states;
    this.heights = heights;
    int cells = lines.through.length;
    height = cells / heights.length;
    stamps = new long[cells + 1];
    starts = new int[cells + 1];
    ends = new int[cells + 1];
    added = new long[states.length];
  }

  static int colour(int entry) {
    return entry >> 20;
  }

  /** The column of the first gap, for {@code nth} 0, or of the second. */
  static int column(int entry, int nth) {
    return entry >> (10 * nth + 5) & 31;
  }

  static int row(int entry, int nth) {
    return entry >> (10 * nth) & 31;
  }

  /** Makes the list for the board as it is, and gives its length. */
  int update() {
    int ply = board.ply();
    int known = ply;
    while (stamps[known] != board.stamp(known)) {
      known--;
    }
    if (known < ply) {
      int end = ends[known];
      if (entries.length <= end + states.length) {
        entries = Arrays.copyOf(entries, 2 * (end + states.length + 1));
      }
      starts[ply] = end;
      stamps[ply] = board.stamp(ply);
      for (int i = starts[known]; i < ends[known]; i++) {
        int entry = entries[i];
        entries[end] = entry;
        // It is kept if both gaps are still empty, which is when neither difference is negative.
        int first = row(entry, 0) - heights[column(entry, 0)];
        end += ~(first | (row(entry, 1) - heights[column(entry, 1)])) >>> 31;
      }
      for (; known < ply; known++) {
        end = addThrough(board.cellOfMove(known), end, stamps[ply]);
      }
      ends[ply] = end;
    }
    return ends[ply] - starts[ply];
  }

  /** An entry of the updated list. */
  int get(int index) {
    return entries[starts[board.ply()] + index];
  }

  private int addThrough(int cell, int end, long stamp) {
    int[] through = lines.through[cell];
    for (int i = 0; i < through.length; i += 2) {
      int line = through[i];
      int half = lines.table.halfMade[states[line] / LineTable.STRIDE] & 0xFF;
      if (half != 0 && added[line] != stamp) {
        added[line] = stamp;
        entries[end++] = half >> 6 << 20 | gap(line, half & 7) << 10 | gap(line, half >> 3 & 7);
      }
    }
    return end;
  }

  private int gap(int line, int place) {
    int cell = lines.firstCells[line] + place * lines.steps[line];
    return (cell / height) << 5 | cell % height;
  }
}
