package fourcast.cli.play;

import fourcast.cli.game.Participant;
import fourcast.cli.terminal.Environment;
import fourcast.cli.terminal.SafeText;
import fourcast.cli.terminal.Seats;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The sentences that the terminal says about a game, in the seats' colours. */
final class Commentary {
  private final Rules rules;
  private final List<Participant> participants;
  private final Environment environment;

  Commentary(Rules rules, List<Participant> participants, Environment environment) {
    this.rules = rules;
    this.participants = participants;
    this.environment = environment;
  }

  /** Who plays whom, and what wins. */
  String introduction() {
    String goal = "A line of " + rules.connect() + " wins";
    if (rules.split()) {
      return "Left:  %s against %s\nRight: %s against %s\n%s a half."
          .formatted(who(0), who(1), who(2), who(3), goal);
    } else if (rules.teams() != Teams.NONE) {
      String discs =
          rules.teams() == Teams.SHARED
              ? ", and partners' discs count together."
              : " for both partners, but it must be of one colour.";
      return "%s and %s against %s and %s\n%s%s"
          .formatted(who(0), who(2), who(1), who(3), goal, discs);
    }
    return IntStream.range(0, rules.players())
            .mapToObj(this::who)
            .collect(Collectors.joining(" against "))
        + "\n"
        + goal
        + ".";
  }

  /** Such as "● Red (ada)". */
  String who(int seat) {
    String name = participants.get(seat).name();
    String label = Seats.name(seat) + (name.isEmpty() ? "" : " (" + SafeText.of(name) + ")");
    return Seats.label(seat, label, environment);
  }

  /** The columns that the seat has, such as "1-7". */
  String columns(int seat) {
    int first = rules.firstColumn(seat);
    return (first + 1) + "-" + (first + rules.half().width());
  }

  /** The result of the game that the seat is in, which must be over. */
  String result(Position position, int seat) {
    String winners =
        position.winners().stream()
            .filter(winner -> rules.firstColumn(winner) == rules.firstColumn(seat))
            .map(this::who)
            .collect(Collectors.joining(" and "));
    String half = seat < 2 ? "left half" : "right half";
    if (winners.isEmpty()) {
      return "A draw: the " + (rules.split() ? half : "board") + " is full.";
    } else if (rules.split()) {
      return winners + " wins the " + half + "!";
    }
    return winners
        + (rules.teams() == Teams.NONE ? " wins" : " win")
        + " with move "
        + position.ply()
        + "!";
  }
}
