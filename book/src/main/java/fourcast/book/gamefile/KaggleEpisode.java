package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import fourcast.book.Origin;
import fourcast.book.Seat;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** What both layouts of a Kaggle replay share: two agents, their names and their rewards. */
final class KaggleEpisode {
  private static final List<String> KEYS =
      List.of(
          "name",
          "configuration",
          "columns",
          "rows",
          "info",
          "TeamNames",
          "Agents",
          "rewards",
          "statuses",
          "steps",
          "reward",
          "status");
  private static final List<String> FAILURES = List.of("INVALID", "ERROR", "TIMEOUT");

  private KaggleEpisode() {}

  static List<String> keysWith(String... more) {
    return Stream.concat(KEYS.stream(), Stream.of(more)).toList();
  }

  /** Kaggle's own defaults hold for what the settings leave out. */
  static Position start(JsonValue settings, String connectKey) {
    Rules usual = Rules.STANDARD;
    return Position.start(
        new Rules(
            settings.get("columns").wholeNumber("columns", usual.width()),
            settings.get("rows").wholeNumber("rows", usual.height()),
            settings.get(connectKey).wholeNumber(connectKey, usual.connect()),
            2,
            Teams.NONE,
            false));
  }

  /** The position after an action, which counts columns from 0. */
  static Position play(Position position, JsonValue action) {
    try {
      return position.play(action.wholeNumber("its action"));
    } catch (BadInputException e) {
      throw new BadInputException("move " + (position.ply() + 1) + ": " + e.getMessage());
    }
  }

  static String status(JsonValue status) {
    return status.text("a status").toUpperCase(Locale.ROOT);
  }

  /** Whether an agent with this status has forfeited. */
  static boolean isFailure(JsonValue status) {
    return FAILURES.stream().anyMatch(status(status)::startsWith);
  }

  static JsonValue lastStep(JsonValue replay) {
    return replay.get("steps").get(replay.get("steps").items().size() - 1);
  }

  static GameRecord game(JsonValue replay, Position position) {
    List<Seat> seats = List.of(agent(replay, 0), agent(replay, 1));
    return new GameRecord(position, seats, "", winners(replay, position), Origin.IMPORTED, 0);
  }

  private static Seat agent(JsonValue replay, int seat) {
    JsonValue team = replay.get("info").get("TeamNames").get(seat);
    JsonValue name = team.exists() ? team : replay.get("info").get("Agents").get(seat).get("Name");
    return Seat.program(name.text("a name"));
  }

  /** Equal rewards say nothing: an episode that was broken off has them too. */
  private static Optional<List<Integer>> winners(JsonValue replay, Position position) {
    boolean firstFailed = isFailure(atEnd(replay, "statuses", "status", 0));
    boolean secondFailed = isFailure(atEnd(replay, "statuses", "status", 1));
    if (firstFailed || secondFailed) {
      boolean decides = firstFailed != secondFailed && !position.isOver();
      return decides ? Optional.of(List.of(firstFailed ? 1 : 0)) : Optional.empty();
    }
    OptionalDouble first = atEnd(replay, "rewards", "reward", 0).number();
    OptionalDouble second = atEnd(replay, "rewards", "reward", 1).number();
    if (first.isEmpty() || second.isEmpty() || first.getAsDouble() == second.getAsDouble()) {
      return Optional.empty();
    }
    return Optional.of(List.of(first.getAsDouble() > second.getAsDouble() ? 0 : 1));
  }

  /** From the episode's summary, or else from its last step. */
  private static JsonValue atEnd(JsonValue replay, String summary, String field, int seat) {
    JsonValue values = replay.get(summary);
    return values.exists() ? values.get(seat) : lastStep(replay).get(seat).get(field);
  }
}
