package fourcast.engine.eval;

import fourcast.engine.rules.Rules;

/** Each colour's threats, and the terms that follow from them. Loops skip the quiet columns. */
final class Threats {
  private final int connect;

  /** The player who has the last cell of the board, and so the even rows. */
  private final int evenPlayer;

  private final int evenRows;

  /** By {@code 4 * column + colour}, a bit per row. Padded for looking a line's length ahead. */
  private final int[] rows;

  /** By colour, the columns with any threat. */
  private final int[] columns = new int[4];

  private final int colours;
  private final int sides;

  /** By seat, the rows that fall to it in the column that is filled last. */
  private final int[] rowsOfSeat;

  Threats(Rules rules) {
    connect = rules.connect();
    colours = rules.colours();
    sides = rules.sides();
    evenPlayer = (rules.cells() - 1) % 2;
    evenRows = 0x55555555 << ((rules.height() - 1) % 2);
    rows = new int[4 * (rules.width() + connect)];
    rowsOfSeat = new int[colours];
    for (int row = 0; row < rules.height(); row++) {
      rowsOfSeat[(rules.cells() - rules.height() + row) % colours] |= 1 << row;
    }
  }

  boolean has(int player, int column, int row) {
    return (rows[4 * column + player] >> row & 1) != 0;
  }

  void toggle(int player, int column, int row) {
    int now = rows[4 * column + player] ^= 1 << row;
    columns[player] = (columns[player] & ~(1 << column)) | Math.min(now, 1) << column;
  }

  int columnsAt(int player, int[] heights, int lift) {
    int found = 0;
    for (int rest = columns[player]; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      found |= (rows[4 * column + player] >> (heights[column] + lift) & 1) << column;
    }
    return found;
  }

  int columns(int colour) {
    return columns[colour];
  }

  int rows(int colour, int column) {
    return rows[4 * column + colour];
  }

  /** The threats in a column that belong to other sides than the colour's. */
  int opposingRows(int colour, int column) {
    int at = 4 * column;
    return rows[at + (colour ^ 1)]
        | rows[at + (colour ^ 3)]
        | (sides == 2 ? 0 : rows[at + (colour ^ 2)]);
  }

  int rowsOfSeat(int seat) {
    return rowsOfSeat[seat % colours];
  }

  /**
   * The terms with three or four colours, times {@code sign}, for the side of the first, which is
   * that of {@code firstSeat}. Odd and even give way to the rows that fall to a seat and the rest.
   */
  void termsOfMany(int[] values, int firstSeat, int sign) {
    int timely = 0;
    int idle = 0;
    int open = 0;
    int two = 0;
    int stacked = 0;
    for (int colour = 0; colour < colours; colour++) {
      int ownRows = rowsOfSeat(firstSeat + colour);
      int weight = colour % sides == 0 ? sign : -sign;
      int live = 0;
      int openEnded = 0;
      for (int rest = columns[colour]; rest != 0; rest &= rest - 1) {
        int column = Integer.numberOfTrailingZeros(rest);
        int own = rows(colour, column);
        timely += weight * Math.min(own & ownRows, 1);
        idle += weight * Math.min(own & ~ownRows, 1);
        stacked += weight * isStacked(own, opposingRows(colour, column));
        openEnded |= isOpenEnded(column, colour);
        live |= 1 << column;
      }
      open += weight * openEnded;
      two += weight * (hasTwo(live) & ~openEnded);
    }
    values[Term.ODD_THREAT.index()] = timely;
    values[Term.EVEN_THREAT.index()] = 0;
    values[Term.COUNTER_THREAT.index()] = 0;
    values[Term.IDLE_THREAT.index()] = idle;
    values[Term.ENDGAME.index()] = Integer.signum(timely);
    values[Term.OPEN_THREE.index()] = open;
    values[Term.TWO_THREES.index()] = two;
    values[Term.STACKED_THREATS.index()] = stacked;
  }

  /** The terms with two colours. */
  void terms(int[] values, int mover) {
    // Sets of columns, from the odd player's side: "own" is theirs, "other" the even player's.
    int ownOdd = 0;
    int ownEven = 0;
    int otherOdd = 0;
    int otherEven = 0;
    int stacked = 0;
    int ownOpen = 0;
    int otherOpen = 0;
    for (int rest = columns[0] | columns[1]; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      int own = rows[4 * column + 1 - evenPlayer];
      int other = rows[4 * column + evenPlayer];
      stacked += isStacked(own, other) - isStacked(other, own);
      ownOpen |= isOpenEnded(column, 1 - evenPlayer);
      otherOpen |= isOpenEnded(column, evenPlayer);
      // Play never passes a threat in its owner's rows, nor reaches one right over the opponent's.
      int decisive = (own & ~evenRows) | (other & evenRows);
      int reach = decisive ^ (decisive - 1);
      int ownLive = own & reach & ~(other << 1);
      int otherLive = other & reach & ~(own << 1);
      ownOdd |= Math.min(ownLive & ~evenRows, 1) << column;
      ownEven |= Math.min(ownLive & evenRows, 1) << column;
      otherOdd |= Math.min(otherLive & ~evenRows, 1) << column;
      otherEven |= Math.min(otherLive & evenRows, 1) << column;
    }
    int sign = mover == evenPlayer ? -1 : 1;
    values[Term.ODD_THREAT.index()] = sign * Integer.bitCount(ownOdd);
    values[Term.EVEN_THREAT.index()] = -sign * Integer.bitCount(otherEven);
    values[Term.COUNTER_THREAT.index()] = -sign * Integer.bitCount(otherOdd);
    values[Term.IDLE_THREAT.index()] = sign * Integer.bitCount(ownEven);
    values[Term.ENDGAME.index()] = sign * endgame(ownOdd, otherOdd, otherEven);
    values[Term.OPEN_THREE.index()] = sign * (ownOpen - otherOpen);
    values[Term.TWO_THREES.index()] =
        sign
            * ((hasTwo(ownOdd | ownEven) & ~ownOpen) - (hasTwo(otherOdd | otherEven) & ~otherOpen));
    values[Term.STACKED_THREATS.index()] = sign * stacked;
  }

  /**
   * Who would win if no new threat arose: 1 for the odd player, -1 for the even one. Each odd
   * threat closes an odd number of cells, and so hands the need to move to the other side.
   */
  private static int endgame(int ownOdd, int otherOdd, int otherEven) {
    int shared = Integer.bitCount(ownOdd & otherOdd);
    int lead = Integer.bitCount(ownOdd) - Integer.bitCount(otherOdd);
    if (lead > 0 || (lead == 0 && shared % 2 == 1)) {
      return 1;
    }
    return lead < -1 || shared > 0 || otherEven != 0 ? -1 : 0;
  }

  /** Two threats in a row, with none of the opponent's under them or sharing the lower. */
  private static int isStacked(int own, int other) {
    return Math.min(own & own >> 1 & ~other & (other - 1), 1);
  }

  /** A threat with another a line's length away, across or diagonally: a three's two ends. */
  private int isOpenEnded(int column, int player) {
    int here = rows[4 * column + player];
    int ends = here | here << connect | here >> connect;
    return Math.min(ends & rows[4 * (column + connect) + player], 1);
  }

  private static int hasTwo(int set) {
    return Math.min(set & (set - 1), 1);
  }
}
