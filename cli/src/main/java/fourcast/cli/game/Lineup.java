package fourcast.cli.game;

import fourcast.cli.players.PlayerSpec;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Who is to play, in the order of the seats.
 *
 * @param follows whether the programs give way to the level that the one person has earned
 */
public record Lineup(List<Participant> participants, boolean follows) {
  public Lineup {
    participants = List.copyOf(participants);
  }

  public static Lineup of(List<Participant> participants) {
    return new Lineup(participants, false);
  }

  /** A person, and the level in every other seat. Without a level, it follows their results. */
  public static Lineup againstLevel(
      Position start, String person, OptionalInt level, boolean computerFirst) {
    Rules rules = start.rules();
    int mover = start.seatToMove();
    List<Participant> seats =
        new ArrayList<>(Collections.nCopies(rules.players(), level(level.orElse(1))));
    seats.set(computerFirst ? next(rules, mover) : mover, Participant.person(person));
    return new Lineup(seats, level.isEmpty());
  }

  /** The name of the only person; empty if there are none or several. */
  String lonePerson() {
    List<Participant> people = participants.stream().filter(Participant::isPerson).toList();
    return people.size() == 1 ? people.get(0).name() : "";
  }

  /** -1 if only programs play. */
  int firstPersonsSeat() {
    return participants.stream().map(Participant::isPerson).toList().indexOf(true);
  }

  /** This lineup with a level that follows, if it is one named person against a plain level. */
  Lineup followingIfItCan() {
    List<String> programs =
        participants.stream()
            .filter(one -> !one.isPerson())
            .map(Participant::name)
            .distinct()
            .toList();
    boolean oneLevel = programs.size() == 1 && programs.get(0).matches("level[0-9]+");
    return new Lineup(participants, oneLevel && !lonePerson().isEmpty());
  }

  Lineup atLevel(int level) {
    return new Lineup(
        participants.stream().map(one -> one.isPerson() ? one : level(level)).toList(), follows);
  }

  /** Everyone moves up a seat, and the first goes last. Partners and rivals stay the same. */
  Lineup rotated(Rules rules) {
    return new Lineup(
        IntStream.range(0, rules.players())
            .mapToObj(seat -> participants.get(next(rules, seat)))
            .toList(),
        follows);
  }

  /** The next seat of the same game: on a split board, the other one of this half. */
  private static int next(Rules rules, int seat) {
    return rules.split() ? seat ^ 1 : (seat + 1) % rules.players();
  }

  private static Participant level(int level) {
    return Participant.program(PlayerSpec.parse("level" + level).name());
  }
}
