package fourcast.cli.game;

import fourcast.book.GameRecord;
import fourcast.cli.players.PlayerSpec;
import fourcast.cli.players.Programs;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.learner.opponent.Profiles;
import fourcast.learner.opponent.Rung;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The programs of one game. They are made for it from the library, so they know the games before.
 */
final class Computer {
  private final Programs programs;
  private final Rules rules;
  private final SplittableRandom random;
  private final Map<Integer, Player> players = new HashMap<>();
  private final Lineup lineup;
  private final Optional<Rung> rung;

  /** The programs learn from the moves after {@code first}. */
  Computer(Programs programs, Position first, Lineup wanted, SplittableRandom random) {
    this.programs = programs;
    this.rules = first.rules();
    this.random = random;
    // Games may share the programs, which face one person at a time.
    synchronized (programs) {
      List<GameRecord> games = programs.face(wanted.lonePerson(), wanted.firstPersonsSeat(), first);
      rung = wanted.follows() ? Optional.of(rungAfter(wanted, games)) : Optional.empty();
      lineup = rung.map(earned -> wanted.atLevel(earned.level())).orElse(wanted);
      try {
        for (int seat = 0; seat < rules.players(); seat++) {
          if (!lineup.participants().get(seat).isPerson()) {
            PlayerSpec spec = PlayerSpec.parse(lineup.participants().get(seat).name());
            players.put(seat, spec.prepare(programs).apply(random.split()));
          }
        }
      } catch (RuntimeException e) {
        close();
        throw e;
      }
    }
  }

  Lineup lineup() {
    return lineup;
  }

  Optional<Rung> rung() {
    return rung;
  }

  Optional<Rung> rungNow() {
    return rung.map(
        before ->
            rungAfter(lineup, Profiles.gamesOf(programs.library(), rules, lineup.lonePerson())));
  }

  int choose(Position position) {
    return Objects.requireNonNull(players.get(position.seatToMove())).choose(position);
  }

  /** The adviser is made for each hint, since most games ask for none. */
  int hint(Position position) {
    return programs.adviser().prepare(programs).apply(fork()).choose(position);
  }

  SplittableRandom fork() {
    synchronized (random) {
      return random.split();
    }
  }

  void gameOver(Position end) {
    players.values().forEach(player -> player.gameOver(end));
  }

  void close() {
    players.values().forEach(Player::close);
  }

  private static Rung rungAfter(Lineup lineup, List<GameRecord> games) {
    return Rung.after(lineup.lonePerson(), games, PlayerSpec.LEVELS);
  }
}
