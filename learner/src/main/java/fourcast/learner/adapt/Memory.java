package fourcast.learner.adapt;

import fourcast.book.GameRecord;
import fourcast.book.Outcome;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.learner.opponent.Profile;
import fourcast.learner.opponent.Profiles;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that Fourcast knows of one person, or of whoever sits against it. It outlives a game, and
 * serves one game at a time.
 */
public final class Memory {
  private static final int EVERY_RIVAL = -1;

  private final Rules rules;
  private final Evaluation evaluation;
  private final PastGames pastGames;

  /** The person's seat on the whole board. */
  private final int theirSeat;

  private Profile betweenGames;
  private Profile current;

  /** The game as far as the current profile has seen it; null between games. */
  private @Nullable Position seen;

  private int firstPly;

  /** Of strangers, who share one profile. The evaluation serves to find where a game was lost. */
  public Memory(Rules rules, Evaluation evaluation) {
    this(rules, evaluation, Profile.fresh(rules), EVERY_RIVAL);
  }

  private Memory(Rules rules, Evaluation evaluation, Profile profile, int theirSeat) {
    this.rules = rules;
    this.evaluation = evaluation;
    this.theirSeat = theirSeat;
    pastGames = new PastGames(rules, evaluation);
    betweenGames = profile;
    current = profile;
  }

  /** Of a person who now has this seat, from their stored games. */
  public static Memory of(
      Rules rules, Evaluation evaluation, String name, int theirSeat, List<GameRecord> games) {
    Memory memory = new Memory(rules, evaluation, Profiles.of(rules, name, games), theirSeat);
    for (GameRecord game : games) {
      for (int seat = 0; seat < game.seats().size(); seat++) {
        if (!game.seats().get(seat).isPerson() && faces(game, seat, name)) {
          Position end = game.position().half(seat);
          int setUp = game.setUpMovesInHalf(seat);
          if (game.outcome(seat) == Outcome.WIN) {
            memory.pastGames.addWin(end, seat % rules.players(), setUp);
          } else if (game.outcome(seat) == Outcome.LOSS) {
            memory.pastGames.addLoss(end, seat % rules.players(), setUp);
          }
        }
      }
    }
    return memory;
  }

  /** This memory, or a fresh one if its person is that seat's partner or in the other half. */
  Memory forSeat(Rules whole, int seat) {
    return theirSeat == EVERY_RIVAL || areRivals(whole, seat, theirSeat)
        ? this
        : new Memory(rules, evaluation);
  }

  /** Whether the profile is of whoever answers the move to be made. */
  boolean isAboutNextSeat(Position position) {
    return isAbout((position.seatToMove() + 1) % rules.players(), position.seatToMove());
  }

  public Profile profile() {
    return current;
  }

  PastGames pastGames() {
    return pastGames;
  }

  /** Starts a game at this position, whose moves teach nothing. */
  void begin(Position start) {
    firstPly = start.ply();
    seen = start;
    current = betweenGames.copy();
  }

  /**
   * Learns from the opponent's moves up to the position. Moves that were taken back are unlearned.
   */
  void follow(Position position, int ownSeat) {
    if (seen == null || !continues(position, seen)) {
      // Untold, it takes the moves before its first turn as set up, unless in the first round.
      int guess = position.ply() < rules.players() ? 0 : position.ply();
      firstPly = seen == null ? guess : Math.min(firstPly, position.ply());
      seen = position.at(firstPly);
      current = betweenGames.copy();
    }
    while (seen.ply() < position.ply()) {
      int column = position.move(seen.ply());
      if (isAbout(seen.seatToMove(), ownSeat)) {
        current.observe(seen, column);
      }
      seen = seen.ply() + 1 == position.ply() ? position : seen.play(column);
    }
  }

  void endGame(Position end, int ownSeat, Adaptation adaptation) {
    if (adaptation.learns()) {
      follow(end, ownSeat);
      current.endGame();
      betweenGames = current;
      seen = null;
    }
    if (adaptation.remembers() && end.hasWon(ownSeat)) {
      pastGames.addWin(end, ownSeat, firstPly);
    } else if (adaptation.remembers() && !end.winners().isEmpty()) {
      pastGames.addLoss(end, ownSeat, firstPly);
      pastGames.reviewLastLoss();
    }
  }

  private boolean isAbout(int seat, int ownSeat) {
    return theirSeat == EVERY_RIVAL
        ? areRivals(rules, seat, ownSeat)
        : seat == theirSeat % rules.players();
  }

  private static boolean faces(GameRecord game, int seat, String name) {
    return IntStream.range(0, game.seats().size())
        .anyMatch(
            other ->
                areRivals(game.position().rules(), seat, other)
                    && game.seats().get(other).isNamed(name));
  }

  private static boolean areRivals(Rules rules, int seat, int other) {
    return rules.sideOf(seat) != rules.sideOf(other)
        && rules.firstColumn(seat) == rules.firstColumn(other);
  }

  private static boolean continues(Position position, Position earlier) {
    boolean same = position.ply() >= earlier.ply();
    for (int ply = 0; same && ply < earlier.ply(); ply++) {
      same = position.move(ply) == earlier.move(ply);
    }
    return same;
  }
}
