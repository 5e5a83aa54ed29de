package fourcast.book.analogy;

import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A game being replayed on one board, and the {@link Traits} of its columns as one seat sees them.
 */
final class Outline {
  private final int players;
  private final int height;
  private final int[] heights;
  private final long[] byHeight;

  /** One for each opposing colour. A column has a trait if it has it against any. */
  private final Lanes[] views;

  private int ply;
  private int seatToMove;

  Outline(Rules rules, int seat) {
    players = rules.players();
    height = rules.height();
    heights = new int[rules.width()];
    byHeight = new long[height + 1];
    Arrays.setAll(byHeight, discs -> Traits.ofHeight(discs, discs == height));
    views =
        IntStream.range(0, players)
            .filter(other -> rules.sideOf(other) != rules.sideOf(seat))
            .map(rules::colourOf)
            .distinct()
            .mapToObj(colour -> new Lanes(rules, seat, colour))
            .toArray(Lanes[]::new);
  }

  void restart() {
    ply = 0;
    seatToMove = 0;
    Arrays.fill(heights, 0);
    for (Lanes view : views) {
      view.clear();
    }
  }

  /** Plays on, unchecked, until so many of the moves are made. */
  void advance(byte[] moves, int plies) {
    for (; ply < plies; ply++) {
      int column = moves[ply];
      int row = heights[column]++;
      for (Lanes view : views) {
        view.place(seatToMove, column, row);
      }
      seatToMove = seatToMove + 1 == players ? 0 : seatToMove + 1;
    }
  }

  void readFronts(long[] fronts) {
    for (int column = 0; column < heights.length; column++) {
      fronts[column] = byHeight[heights[column]];
    }
    for (Lanes view : views) {
      for (int column = 0; column < heights.length; column++) {
        int row = heights[column];
        if (row < height) {
          fronts[column] |=
              Traits.ofLandingCell(view.chances(column, row), view.discUnder(column, row));
        }
      }
    }
  }

  void readBacks(long[] backs) {
    Arrays.fill(backs, 0);
    for (Lanes view : views) {
      for (int column = 0; column < heights.length; column++) {
        int above = heights[column] + 1;
        if (above < height) {
          backs[column] |= Traits.ofCellAbove(view.chances(column, above));
        }
        for (int row = above + 1; row < height; row++) {
          backs[column] |= Traits.ofHigherCell(view.chances(column, row), row);
        }
      }
    }
  }
}
