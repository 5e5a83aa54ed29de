package fourcast.engine.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The rules once more, as plainly as possible, sharing nothing with the referee. */
final class NaiveGame {
  private final Rules rules;

  /** Seats from 1, by column and row; 0 is empty. */
  private final int[][] grid;

  private final Set<Cell> lines = new HashSet<>();
  private int seat = 1;

  NaiveGame(Rules rules) {
    this.rules = rules;
    this.grid = new int[rules.width()][rules.height()];
  }

  int seatToMove() {
    return seat - 1;
  }

  int seatAt(int column, int row) {
    return grid[column][row] - 1;
  }

  Set<Cell> winningCells() {
    return lines;
  }

  int[] legalMoves() {
    if (lines.stream().anyMatch(cell -> mayUse(seat, cell.column()))) {
      return new int[0];
    }
    return IntStream.range(0, rules.width())
        .filter(column -> mayUse(seat, column) && grid[column][rules.height() - 1] == 0)
        .toArray();
  }

  List<Integer> winners() {
    return lines.stream()
        .map(cell -> seatAt(cell.column(), cell.row()))
        .flatMap(s -> (rules.teams() == Teams.NONE ? List.of(s) : List.of(s, (s + 2) % 4)).stream())
        .distinct()
        .sorted()
        .toList();
  }

  void play(int column) {
    int row = 0;
    while (grid[column][row] != 0) {
      row++;
    }
    grid[column][row] = seat;
    for (int x = 0; x < rules.width(); x++) {
      for (int y = 0; y < rules.height() && grid[x][y] != 0; y++) {
        noteLine(x, y, 1, 0);
        noteLine(x, y, 0, 1);
        noteLine(x, y, 1, 1);
        noteLine(x, y, -1, 1);
      }
    }
    for (int skipped = 0; skipped < rules.players(); skipped++) {
      seat = seat % rules.players() + 1;
      if (legalMoves().length > 0) {
        return;
      }
    }
  }

  private void noteLine(int x, int y, int right, int up) {
    for (int i = 1; i < rules.connect(); i++) {
      int column = x + i * right;
      int row = y + i * up;
      if (column < 0 || column >= rules.width() || row >= rules.height()) {
        return;
      }
      int disc = grid[column][row];
      boolean partner = rules.teams() == Teams.SHARED && Math.abs(disc - grid[x][y]) == 2;
      if (disc == 0 || (disc != grid[x][y] && !partner)) {
        return;
      }
    }
    for (int i = 0; i < rules.connect(); i++) {
      lines.add(new Cell(x + i * right, y + i * up));
    }
  }

  private boolean mayUse(int who, int column) {
    int fromMiddle = 2 * column + 1 - rules.width();
    return !rules.split() || (who <= 2 ? fromMiddle < 0 : fromMiddle > 0);
  }
}
