package fourcast.book.analogy;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What an empty cell offers each side in one direction, for every filling of the cells in reach.
 *
 * <p>A side's chances count the open lines through the cell that a disc there would complete
 * (wins), bring to one short (threats), or just add to (starts). They are packed so that those of
 * four directions add up without a carry: {@code wins:3 threats:4 starts:4}, the rival's above the
 * own.
 */
final class Stretches {
  static final int OWN = 1;
  static final int RIVAL = 2;

  /** Off the board, or a disc of a third colour. */
  static final int BLOCKED = 3;

  static final int BITS_PER_SIDE = 11;

  private static final int WINS_AT = 8;
  private static final int THREATS_AT = 4;
  private static final int MOST_PER_DIRECTION = 3;

  /** Marks an entry as worked out. Four of them overflow to nothing. */
  private static final int KNOWN = 1 << 30;

  private static final Map<Integer, Stretches> BY_LENGTH = new ConcurrentHashMap<>();

  private final int connect;

  /** Filled on demand, as few fillings ever occur. Threads that race write the same number. */
  private final int[] table;

  private Stretches(int connect) {
    this.connect = connect;
    this.table = new int[1 << (2 * (2 * connect - 1))];
  }

  static Stretches of(int connect) {
    return BY_LENGTH.computeIfAbsent(connect, Stretches::new);
  }

  static int own(int chances) {
    return chances & ((1 << BITS_PER_SIDE) - 1);
  }

  static int rivals(int chances) {
    return own(chances >>> BITS_PER_SIDE);
  }

  static int wins(int side) {
    return side >>> WINS_AT;
  }

  static int threats(int side) {
    return (side >>> THREATS_AT) & 0xF;
  }

  static int starts(int side) {
    return side & 0xF;
  }

  /** The low bits are the stretch, two a cell, with the empty cell in its middle. */
  int chances(long cells) {
    int stretch = (int) cells & (table.length - 1);
    int known = table[stretch];
    return known != 0 ? known : workOut(stretch);
  }

  private int workOut(int stretch) {
    int chances = KNOWN | (count(stretch, RIVAL) << BITS_PER_SIDE) | count(stretch, OWN);
    table[stretch] = chances;
    return chances;
  }

  private int count(int stretch, int side) {
    int wins = 0;
    int threats = 0;
    int starts = 0;
    for (int first = 0; first < connect; first++) {
      int discs = discsInOpenLine(stretch >>> (2 * first), side);
      if (discs == connect - 1) {
        wins = 1;
      } else if (discs == connect - 2) {
        threats++;
      } else if (discs > 0) {
        starts++;
      }
    }
    return (wins << WINS_AT)
        | (Math.min(threats, MOST_PER_DIRECTION) << THREATS_AT)
        | Math.min(starts, MOST_PER_DIRECTION);
  }

  /** None if anything else is in the line. */
  private int discsInOpenLine(int line, int side) {
    int discs = 0;
    for (int cell = 0; cell < connect; cell++) {
      int mark = (line >>> (2 * cell)) & BLOCKED;
      if (mark == side) {
        discs++;
      } else if (mark != 0) {
        return 0;
      }
    }
    return discs;
  }
}
