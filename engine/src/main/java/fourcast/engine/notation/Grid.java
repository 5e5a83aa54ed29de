package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds moves that lead to a board given as discs alone. */
public final class Grid {
  /** More than a 7x6 board can need. On a large one the search could otherwise run for ever. */
  private static final int MOST_BOARDS_TRIED = 1_000_000;

  private final Rules rules;
  private final IntBinaryOperator seatAt;
  private final int[] heights;
  private final int[] discsOfSeat;
  private final Set<String> tried = new HashSet<>();
  private int discs;
  private boolean metEarlyWin;

  private Grid(Rules rules, IntBinaryOperator seatAt) {
    this.rules = rules;
    this.seatAt = seatAt;
    this.heights = new int[rules.width()];
    this.discsOfSeat = new int[rules.players()];
  }

  /**
   * A game that ends on this board.
   *
   * @param seatAt the seat or {@link Position#EMPTY}, for a column and a row from the bottom
   * @throws BadInputException with the reason, if no game does
   */
  public static Position toPosition(Rules rules, IntBinaryOperator seatAt) {
    Grid grid = new Grid(rules, seatAt);
    for (int column = 0; column < rules.width(); column++) {
      grid.countColumn(column);
    }
    grid.requireTurnsTaken();
    Position game = grid.complete(Position.start(rules));
    if (game == null) {
      throw unreachable(
          grid.metEarlyWin
              ? "a line would have ended the game before the last disc"
              : "no order of turns stacks the discs this way");
    }
    return game;
  }

  private void countColumn(int column) {
    for (int row = 0; row < rules.height(); row++) {
      int seat = seatAt.applyAsInt(column, row);
      if (seat == Position.EMPTY) {
        continue;
      } else if (seat < 0 || seat >= rules.players()) {
        throw unreachable("there is no seat " + (seat + 1L));
      } else if (row != heights[column]) {
        throw unreachable(
            "the disc in column " + (column + 1) + ", row " + (row + 1) + " has none under it");
      }
      heights[column]++;
      discsOfSeat[seat]++;
      discs++;
    }
  }

  // The halves of a split board can end at different times, so there the search must decide.
  private void requireTurnsTaken() {
    for (int seat = 0; seat < rules.players() && !rules.split(); seat++) {
      int due = (discs + rules.players() - 1 - seat) / rules.players();
      if (discsOfSeat[seat] != due) {
        throw unreachable(
            "seat %d has %d of the %d discs, and turns would give it %d"
                .formatted(seat + 1, discsOfSeat[seat], discs, due));
      }
    }
  }

  private @Nullable Position complete(Position position) {
    if (position.ply() == discs) {
      return position;
    } else if (position.isOver()) {
      metEarlyWin = true;
      return null;
    } else if (!tried.add(heightsOf(position))) {
      return null;
    } else if (tried.size() > MOST_BOARDS_TRIED) {
      throw new BadInputException("no order of moves was found for this grid: give the moves");
    }
    for (int column : fittingMoves(position)) {
      Position game = complete(position.play(column));
      if (game != null) {
        return game;
      }
    }
    return null;
  }

  /** Those with most discs still to come are first, which keeps the most choices open. */
  private List<Integer> fittingMoves(Position position) {
    return IntStream.of(position.legalMoves())
        .filter(c -> seatAt.applyAsInt(c, position.height(c)) == position.seatToMove())
        .boxed()
        .sorted(Comparator.comparingInt(c -> position.height(c) - heights[c]))
        .toList();
  }

  private String heightsOf(Position position) {
    StringBuilder key = new StringBuilder();
    for (int column = 0; column < rules.width(); column++) {
      key.append((char) position.height(column));
    }
    return key.toString();
  }

  private static BadInputException unreachable(String reason) {
    return new BadInputException("no game reaches this grid: " + reason);
  }
}
