package fourcast.learner.adapt;

import fourcast.book.GameRecord;
import fourcast.book.Outcome;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.learner.opponent.Profile;
import fourcast.learner.opponent.Profiles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that Fourcast knows of one opponent under two-player rules. It outlives a game, and serves
 * one game at a time.
 */
public final class Memory {
  private final PastGames pastGames;
  private Profile betweenGames;
  private Profile current;

  /** The game as far as the current profile has seen it; null between games. */
  private @Nullable Position seen;

  private int firstPly;

  /** Of a stranger. The evaluation serves to find where a game was lost. */
  public Memory(Rules rules, Evaluation evaluation) {
    this(rules, evaluation, Profile.fresh(rules));
  }

  private Memory(Rules rules, Evaluation evaluation, Profile profile) {
    pastGames = new PastGames(rules, evaluation);
    betweenGames = profile;
    current = profile;
  }

  /** Of a person, from their stored games. */
  public static Memory of(Rules rules, Evaluation evaluation, String name, List<GameRecord> games) {
    Memory memory = new Memory(rules, evaluation, Profiles.of(rules, name, games));
    for (GameRecord game : games) {
      for (int seat = 0; seat < game.seats().size(); seat++) {
        boolean againstProgram =
            !game.seats().get(seat).isPerson() && game.seats().get(seat ^ 1).isNamed(name);
        if (againstProgram && game.outcome(seat) == Outcome.WIN) {
          memory.pastGames.addWin(game.position().half(seat), seat % 2);
        } else if (againstProgram && game.outcome(seat) == Outcome.LOSS) {
          memory.pastGames.addLoss(game.position().half(seat), seat % 2);
        }
      }
    }
    return memory;
  }

  public Profile profile() {
    return current;
  }

  PastGames pastGames() {
    return pastGames;
  }

  /**
   * Learns from the opponent's moves up to the position. Moves that were taken back are unlearned.
   */
  void follow(Position position, int ownSeat) {
    if (seen == null || !continues(position, seen)) {
      // The moves before Fourcast's first turn were set up, not chosen, unless there is only one.
      int start = position.ply() <= 1 ? 0 : position.ply();
      firstPly = seen == null ? start : Math.min(firstPly, start);
      seen = position.at(firstPly);
      current = betweenGames.copy();
    }
    while (seen.ply() < position.ply()) {
      int column = position.move(seen.ply());
      if (seen.seatToMove() != ownSeat) {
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
      pastGames.addWin(end, ownSeat);
    } else if (adaptation.remembers() && end.hasWon(1 - ownSeat)) {
      pastGames.addLoss(end, ownSeat);
      pastGames.reviewLastLoss();
    }
  }

  private static boolean continues(Position position, Position earlier) {
    boolean same = position.ply() >= earlier.ply();
    for (int ply = 0; same && ply < earlier.ply(); ply++) {
      same = position.move(ply) == earlier.move(ply);
    }
    return same;
  }
}
