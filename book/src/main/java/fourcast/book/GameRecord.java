package fourcast.book;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A game, finished or not.
 *
 * @param seats one for each seat of the rules
 * @param date ISO 8601, as precise as is known; empty if unknown
 * @param givenWinners the result of a game that the moves do not finish, such as a resignation: the
 *     winning seats, or none for a draw. For a finished game it must agree with the moves, and is
 *     then dropped.
 * @param setUpMoves how many of the first moves made the starting position, and were no one's
 *     choice
 */
public record GameRecord(
    Position position,
    List<Seat> seats,
    String date,
    Optional<List<Integer>> givenWinners,
    Origin origin,
    int setUpMoves) {
  private static final int LONGEST_DATE = 40;

  public GameRecord {
    seats = List.copyOf(seats);
    if (seats.size() != position.rules().players()) {
      throw new BadInputException(
          seats.size() + " players are named for " + position.rules().players() + " seats");
    }
    if (date.length() > LONGEST_DATE) {
      throw new BadInputException("a date may have " + LONGEST_DATE + " characters");
    }
    if (setUpMoves < 0 || setUpMoves > position.ply()) {
      throw new BadInputException(
          "%d moves cannot be set up in a game of %d".formatted(setUpMoves, position.ply()));
    }
    if (givenWinners.isPresent()) {
      List<Integer> winners = GivenResult.check(position, givenWinners.get());
      givenWinners = position.isOver() ? Optional.empty() : Optional.of(winners);
    }
  }

  /** A game played here. If the moves do not finish it, it is unfinished. */
  public static GameRecord played(Position position, List<Seat> seats, Instant when) {
    String date = when.truncatedTo(ChronoUnit.SECONDS).toString();
    return new GameRecord(position, seats, date, Optional.empty(), Origin.PLAYED, 0);
  }

  static GameRecord selfPlay(Position position) {
    List<Seat> seats = Collections.nCopies(position.rules().players(), Seat.UNKNOWN);
    return new GameRecord(position, seats, "", Optional.empty(), Origin.SELF_PLAY, 0);
  }

  /** This game with a result that the moves do not show; no winners make a draw. */
  public GameRecord withResult(List<Integer> winners) {
    return new GameRecord(position, seats, date, Optional.of(winners), origin, setUpMoves);
  }

  /** This game as one that began after its first so many moves. */
  public GameRecord withSetUpMoves(int moves) {
    return new GameRecord(position, seats, date, givenWinners, origin, moves);
  }

  /** The set-up moves among those of {@code position().half(seat)}. */
  public int setUpMovesInHalf(int seat) {
    return position.rules().split() ? position.at(setUpMoves).half(seat).ply() : setUpMoves;
  }

  /** Whether it has a result, by the moves or given. */
  public boolean isFinished() {
    return position.isOver() || givenWinners.isPresent();
  }

  /** The seats that won, in order: none in a draw. */
  public List<Integer> winners() {
    return givenWinners.orElse(position.winners());
  }

  /** On a split board, the outcome of the seat's own half. */
  public Outcome outcome(int seat) {
    List<Integer> winners = winners();
    if (winners.contains(seat)) {
      return Outcome.WIN;
    }
    if (position.rules().split() ? winners.contains(seat ^ 1) : !winners.isEmpty()) {
      return Outcome.LOSS;
    }
    boolean agreedDraw = givenWinners.isPresent() && winners.isEmpty();
    return agreedDraw || position.half(seat).isOver() ? Outcome.DRAW : Outcome.UNKNOWN;
  }
}
