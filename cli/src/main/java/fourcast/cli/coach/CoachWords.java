package fourcast.cli.coach;

import fourcast.book.Outcome;
import fourcast.cli.terminal.Seats;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import fourcast.learner.coach.Grade;
import fourcast.learner.coach.Puzzle;
import fourcast.learner.coach.Review;
import fourcast.learner.coach.ReviewedMove;
import fourcast.learner.coach.Value;
import java.util.List;
import java.util.Optional;

/** The coach's findings as plain sentences, the same in the terminal and in the browser. */
final class CoachWords {
  /** With more than two sides a guess is no percentage, and is put in words from here on. */
  private static final double CLEAR = 0.75;

  private CoachWords() {}

  /** Such as "threw away a win", without the mark of an estimate. */
  static String grade(ReviewedMove move) {
    return switch (move.grade()) {
      case BEST -> move.isOnlyMove() && move.played().moves() != 1 ? "best, the only move" : "best";
      case SLOWER -> slower(move);
      case THREW_WIN -> "threw away a win";
      case THREW_DRAW ->
          move.before().rules().sides() == 2 ? "threw away a draw" : "threw away the game";
    };
  }

  /** Such as "Red wins in 4 moves" or "Red about 60%". */
  static String value(ReviewedMove move, Value value) {
    Rules rules = move.before().rules();
    int mover = move.seat();
    if (value.outcome() == Outcome.DRAW) {
      return "a draw";
    } else if (!value.isProven() && rules.sides() > 2) {
      String standing = value.share() > CLEAR ? " is on top" : " is in danger";
      return Math.max(value.share(), 1 - value.share()) > CLEAR
          ? Seats.name(mover) + standing
          : "an open game";
    } else if (!value.isProven()) {
      return Seats.name(mover) + " about " + Math.round(value.share() * 100) + "%";
    }
    int next = rules.split() ? mover ^ 1 : (mover + 1) % rules.players();
    int winner = value.outcome() == Outcome.WIN ? mover : next;
    if (value.outcome() == Outcome.WIN && value.moves() == 1) {
      return Seats.name(winner) + " wins";
    }
    boolean team = rules.teams() != Teams.NONE && value.moves() > 1;
    return "%s wins %s %d %s"
        .formatted(
            team ? Seats.name(winner % 2) + "'s team" : Seats.name(winner),
            value.isExact() ? "in" : "within",
            value.moves(),
            value.moves() == 1 ? "move" : "moves");
  }

  static Optional<String> reason(ReviewedMove move) {
    return move.reason().map(reason -> ReasonWords.of(move, reason));
  }

  /** Such as "column 3, 4 or 5". */
  static String columns(List<Integer> columns) {
    List<String> numbers = columns.stream().map(column -> Integer.toString(column + 1)).toList();
    int last = numbers.size() - 1;
    String others = last == 0 ? "" : String.join(", ", numbers.subList(0, last)) + " or ";
    return "column " + others + numbers.get(last);
  }

  /** Where the game, or the half, turned, with the better move. */
  static String turningPoint(ReviewedMove move) {
    String half = move.seat() < 2 ? "The left half" : "The right half";
    return "%s %sturned at move %d: %s %s with column %d, where %s %s."
        .formatted(
            move.before().rules().split() ? half : "The game",
            move.isEstimate() ? "probably " : "",
            move.number(),
            Seats.name(move.seat()),
            grade(move),
            move.column() + 1,
            columns(move.better()),
            benefit(move));
  }

  /** What to say of a game that has no turning point. */
  static String noTurningPoint(Review review) {
    boolean guessed = review.moves().stream().anyMatch(ReviewedMove::isEstimate);
    return guessed
        ? "No move stands out as the one that decided the game."
        : "The game never turned: no mistake changed its result.";
  }

  /** What a puzzle asks for. */
  static String task(Puzzle puzzle) {
    ReviewedMove mistake = puzzle.mistake();
    String goal =
        switch (mistake.best().outcome()) {
          case WIN -> "win";
          case DRAW -> "hold the draw";
          case LOSS, UNKNOWN -> "stay in the game";
        };
    return Seats.name(mistake.seat()) + " to move and " + goal + ".";
  }

  /** Whether an answer is right, and what it leads to. */
  static String verdict(ReviewedMove answer) {
    String result = value(answer, answer.played()) + (answer.isEstimate() ? " (estimate)." : ".");
    if (answer.grade().isMistake()) {
      return "Not column %d: %s".formatted(answer.column() + 1, result);
    } else if (answer.grade() == Grade.SLOWER) {
      String comparison = answer.best().outcome() == Outcome.WIN ? "quicker" : "stronger";
      return "Right: %s Even %s is %s.".formatted(result, comparison, columns(answer.better()));
    }
    return (answer.isOnlyMove() ? "Right, and the only move: " : "Right: ") + result;
  }

  static String solution(ReviewedMove mistake) {
    return "The best move is %s: %s."
        .formatted(columns(mistake.better()), value(mistake, mistake.best()));
  }

  private static String benefit(ReviewedMove move) {
    return switch (move.best().outcome()) {
      case WIN -> "wins";
      case DRAW -> "draws";
      case LOSS, UNKNOWN -> "looks better";
    };
  }

  private static String slower(ReviewedMove move) {
    if (move.best().outcome() == Outcome.LOSS) {
      return "loses sooner";
    }
    return move.best().outcome() == Outcome.WIN ? "slower" : "weaker";
  }
}
