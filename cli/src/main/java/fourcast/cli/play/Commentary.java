package fourcast.cli.play;

import fourcast.cli.game.GameState;
import fourcast.cli.game.Participant;
import fourcast.cli.terminal.Environment;
import fourcast.cli.terminal.SafeText;
import fourcast.cli.terminal.Seats;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.ArrayList;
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
    return Seats.label(rules, seat, label, environment);
  }

  /** The columns that the seat has, such as "1-7". */
  String columns(int seat) {
    int first = rules.firstColumn(seat);
    return (first + 1) + "-" + (first + rules.half().width());
  }

  /** How a decided game ended, a sentence a line. */
  List<String> results(GameState end) {
    List<String> lines = new ArrayList<>();
    for (int seat : rules.split() ? List.of(0, 2) : List.of(0)) {
      GameState.Concession given = end.concession().orElse(null);
      if (end.position().half(seat).isOver()) {
        lines.add(result(end.position(), seat));
      } else if (given != null && rules.firstColumn(given.seat()) == rules.firstColumn(seat)) {
        String how =
            given.forfeit().isEmpty() ? " resigns." : " forfeits: " + SafeText.of(given.forfeit());
        lines.add(who(given.seat()) + how);
        lines.add(win(end.winners(), seat) + "!");
      } else {
        lines.add("The " + half(seat) + " is left unfinished.");
      }
    }
    return lines;
  }

  /** The result of the game that the seat is in, which must be over. */
  String result(Position position, int seat) {
    if (position.half(seat).winners().isEmpty()) {
      return "A draw: the " + (rules.split() ? half(seat) : "board") + " is full.";
    }
    return win(position.winners(), seat)
        + (rules.split() ? "" : " with move " + position.ply())
        + "!";
  }

  private String win(List<Integer> winners, int seat) {
    List<String> names =
        winners.stream()
            .filter(winner -> rules.firstColumn(winner) == rules.firstColumn(seat))
            .map(this::who)
            .toList();
    return String.join(" and ", names)
        + (names.size() == 1 ? " wins" : " win")
        + (rules.split() ? " the " + half(seat) : "");
  }

  private static String half(int seat) {
    return seat < 2 ? "left half" : "right half";
  }
}
