package fourcast.cli.game;

import fourcast.book.Seat;
import fourcast.engine.player.Player;
import org.jspecify.annotations.Nullable;

/** Who has a seat: a program, or without one, a person. */
public record Participant(Seat seat, @Nullable Player program) {
  public static Participant person(String name) {
    return new Participant(Seat.person(name), null);
  }

  public static Participant program(String name, Player program) {
    return new Participant(Seat.program(name), program);
  }

  public boolean isPerson() {
    return program == null;
  }

  /** Empty for a person who gave none. */
  public String name() {
    return seat.name();
  }
}
