package fourcast.book;

import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Games for tests. */
public final class Games {
  private Games() {}

  public static Position position(Rules rules, String digits) {
    return Position.of(rules, digits.chars().map(digit -> digit - '1').toArray());
  }

  public static Position position(String digits) {
    return position(Rules.STANDARD, digits);
  }

  public static Position playout(Rules rules, Random random, int mostPlies) {
    Position position = Position.start(rules);
    while (!position.isOver() && position.ply() < mostPlies) {
      int[] legal = position.legalMoves();
      position = position.play(legal[random.nextInt(legal.length)]);
    }
    return position;
  }

  /** A game between these people, with programs in the other seats. */
  public static GameRecord played(Position position, String... people) {
    List<Seat> seats = new ArrayList<>();
    for (int seat = 0; seat < position.rules().players(); seat++) {
      seats.add(seat < people.length ? Seat.person(people[seat]) : Seat.program("greedy"));
    }
    return GameRecord.played(position, seats, Instant.parse("2024-05-06T07:08:09Z"));
  }

  public static List<StoredGame> all(Library library) {
    List<StoredGame> games = new ArrayList<>();
    library.forEachGame(games::add);
    return games;
  }
}
