package fourcast.engine.eval;

import fourcast.engine.rules.Rules;

/**
 * The yes-or-no facts about a {@link TermBoard} that a network reads, and how each move changed
 * them. They are numbered: each cell for the first player's discs, for the second's, and for their
 * threats likewise; then each line's ways of being open (see {@link LineTable#features}).
 *
 * <p>They mean nothing with more than two colours.
 *
 * <p>A move only leaves notes here. A search without a network never pays to turn them into lists.
 */
public final class Features {
  /** No move changes more features than this. */
  public static final int MOST_CHANGES = 64;

  private static final int PLANES = 4;

  /** Through one cell: four directions, and lines of up to six. */
  private static final int MOST_LINES = 24;

  private final int cells;
  private final int perLine;
  private final Lines lines;
  private final int[] states;

  /** Of every move in turn: its disc, then the threats that it made or, as complements, ended. */
  private final int[] cellChanges;

  /** By ply, where its move begins in {@link #cellChanges}. */
  private final int[] starts;

  /** By ply, the states that the lines through its move had before it. */
  private final int[] statesBefore;

  Features(Rules rules, Lines lines, int[] states) {
    cells = rules.cells();
    perLine = LineTable.featuresPerLine(rules.connect());
    this.lines = lines;
    this.states = states;
    cellChanges = new int[(1 + 2 * rules.colours()) * cells];
    starts = new int[cells + 1];
    statesBefore = new int[cells * MOST_LINES];
  }

  /** The number of features under these rules. */
  public static int count(Rules rules) {
    return PLANES * rules.cells() + lineCount(rules) * LineTable.featuresPerLine(rules.connect());
  }

  /** No position has more features set than this. */
  public static int mostSet(Rules rules) {
    return 2 * rules.cells() + lineCount(rules);
  }

  /** Lists the features that are set on the board, which is at this ply, and gives their number. */
  public int listSet(int ply, int[] list) {
    int count = 0;
    for (int i = 0; i < starts[ply]; i++) {
      int change = cellChanges[i];
      if (change >= 0) {
        list[count++] = change;
      } else {
        int at = --count;
        while (list[at] != ~change) {
          at--;
        }
        list[at] = list[count];
      }
    }
    for (int line = 0; line < states.length; line++) {
      count = addLineFeature(list, count, line, states[line], 0);
    }
    return count;
  }

  /**
   * Lists the features that the move at this ply set, and the complements of those that it cleared.
   * Gives their number.
   */
  public int listChanges(int ply, int[] list) {
    int count = 0;
    for (int i = starts[ply]; i < starts[ply + 1]; i++) {
      list[count++] = cellChanges[i];
    }
    int[] through = lines.through[cellOfMove(ply)];
    for (int i = 0; i < through.length; i += 2) {
      int before = statesBefore[ply * MOST_LINES + i / 2];
      count = addLineFeature(list, count, through[i], before, -1);
      count = addLineFeature(list, count, through[i], before + (through[i + 1] << (ply & 1)), 0);
    }
    return count;
  }

  void beginMove(int ply, int cell) {
    cellChanges[starts[ply]] = (ply & 1) * cells + cell;
    starts[ply + 1] = starts[ply] + 1;
  }

  int cellOfMove(int ply) {
    return cellChanges[starts[ply]] - (ply & 1) * cells;
  }

  void noteThreat(int ply, int owner, int cell, boolean made) {
    int feature = (2 + owner) * cells + cell;
    cellChanges[starts[ply + 1]++] = made ? feature : ~feature;
  }

  void noteLine(int ply, int nth, int stateBefore) {
    statesBefore[ply * MOST_LINES + nth] = stateBefore;
  }

  /** The number of threats that the move at this ply made or ended. */
  int threatChanges(int ply) {
    return starts[ply + 1] - starts[ply] - 1;
  }

  int threatOwner(int ply, int nth) {
    return threat(ply, nth) / cells;
  }

  int threatCell(int ply, int nth) {
    return threat(ply, nth) % cells;
  }

  private int threat(int ply, int nth) {
    int change = cellChanges[starts[ply] + 1 + nth];
    return Math.max(change, ~change) - 2 * cells;
  }

  /** Always writes, and keeps the entry only if the line has a feature, to spare a branch. */
  private int addLineFeature(int[] list, int count, int line, int state, int flip) {
    int feature = lines.table.features[state / LineTable.STRIDE];
    list[count] = (PLANES * cells + line * perLine + feature) ^ flip;
    return count + (~feature >>> 31);
  }

  private static int lineCount(Rules rules) {
    return Lines.of(rules, Direction.ALL).steps.length;
  }
}
