package fourcast.cli.game;

import fourcast.book.Seat;

/**
 * Who has a seat.
 *
 * @param name a person's, which may be empty, or a program as a player spec
 */
public record Participant(String name, boolean isPerson) {
  public static Participant person(String name) {
    return new Participant(Seat.person(name).name(), true);
  }

  public static Participant program(String spec) {
    return new Participant(spec, false);
  }

  /** The library does not count a seat without a name as a person's, but only people have none. */
  static Participant of(Seat seat) {
    return new Participant(seat.name(), seat.isPerson() || seat.name().isEmpty());
  }

  Seat seat() {
    return new Seat(name, isPerson);
  }
}
