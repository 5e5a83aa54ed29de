package fourcast.cli.play;

import fourcast.cli.command.Ranges;
import fourcast.cli.game.Participant;
import fourcast.cli.players.PlayerSpec;
import fourcast.cli.players.Programs;
import fourcast.cli.terminal.Console;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code play} that say who has which seat. */
final class SeatOptions {
  @Option(
      names = "--name",
      paramLabel = "NAME",
      order = 1,
      description = "Your name in the book (default: your login name).")
  private @Nullable String name;

  @Option(
      names = "--level",
      paramLabel = "N",
      order = 2,
      description = "The computer's strength, 1 to 10 (default: it follows your results).")
  private @Nullable Integer level;

  @Option(
      names = "--first",
      paramLabel = "WHO",
      order = 3,
      description = "Who moves first: me or computer (default: me).")
  private @Nullable String first;

  @Option(
      names = "--seat",
      paramLabel = "PLAYER",
      order = 4,
      description =
          "Once per seat, in order: human, human:name=NAME, or a program: "
              + PlayerSpec.PROGRAM_HELP)
  private List<String> seats = new ArrayList<>();

  private @Nullable FollowingLevel following;

  /** The number of seats that these options suggest. */
  int count() {
    return Math.max(2, seats.size());
  }

  List<Participant> participants(
      Position start, Programs programs, SplittableRandom random, Console console) {
    List<PlayerSpec> specs =
        seats.isEmpty() ? againstComputer(start, programs, console) : listed(start);
    long people = specs.stream().filter(PlayerSpec::isPerson).count();
    // With several people at the keyboard, the login name might be anyone's.
    String spareName = name != null ? name : people == 1 ? System.getProperty("user.name") : "";
    if (people == 1) {
      String given = specs.stream().filter(PlayerSpec::isPerson).findFirst().orElseThrow().name();
      programs.face(given.isEmpty() ? spareName : given);
    }
    List<Participant> participants = new ArrayList<>();
    for (PlayerSpec spec : specs) {
      if (!spec.isPerson()) {
        participants.add(
            Participant.program(spec.name(), spec.prepare(programs).apply(random.split())));
      } else if (spec.name().isEmpty()) {
        participants.add(Participant.person(spareName));
        spareName = "";
      } else {
        participants.add(Participant.person(spec.name()));
      }
    }
    if (name != null && !spareName.isEmpty()) {
      throw new BadInputException("--name needs a seat: add --seat human");
    }
    return participants;
  }

  private List<PlayerSpec> againstComputer(Position start, Programs programs, Console console) {
    if (level != null) {
      Ranges.within("--level", level, 1, PlayerSpec.LEVELS);
    }
    // On a split board the next seat may be out of the game, so take the other one of this half.
    int next =
        start.rules().split()
            ? start.seatToMove() ^ 1
            : (start.seatToMove() + 1) % start.rules().players();
    int mine = computerStarts() ? next : start.seatToMove();
    if (!programs.canSearch()) {
      console.note("The levels play games of two players only, so the computer plays as 'greedy'.");
    }
    int strength = level != null ? level : followingLevel(start, programs, console);
    List<PlayerSpec> specs =
        new ArrayList<>(
            Collections.nCopies(start.rules().players(), programs.levelOrGreedy(strength)));
    specs.set(mine, PlayerSpec.parse("human"));
    return specs;
  }

  private int followingLevel(Position start, Programs programs, Console console) {
    String person = name != null ? name : System.getProperty("user.name");
    following = new FollowingLevel(programs.library(), start.rules(), person, console);
    return programs.canSearch() ? following.announce() : 1;
  }

  /** Says if the game that has just been saved moved a level that follows the person. */
  void announceLevelChange() {
    if (following != null) {
      following.announceChange();
    }
  }

  private boolean computerStarts() {
    if (first != null && !first.equalsIgnoreCase("me") && !first.equalsIgnoreCase("computer")) {
      throw new BadInputException("--first is me or computer, not " + Excerpt.of(first));
    }
    return "computer".equalsIgnoreCase(first);
  }

  private List<PlayerSpec> listed(Position start) {
    if (level != null || first != null) {
      throw new BadInputException(
          "--seat sets the players and their order, so leave out --level and --first");
    } else if (seats.size() != start.rules().players()) {
      throw new BadInputException(
          "give --seat once per seat: %d times, not %d"
              .formatted(start.rules().players(), seats.size()));
    }
    return seats.stream().map(PlayerSpec::parse).toList();
  }
}
