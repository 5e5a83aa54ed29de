package fourcast.cli.coach;

import fourcast.book.Seat;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.Seats;
import fourcast.cli.terminal.Table;
import fourcast.engine.rules.Rules;
import fourcast.learner.coach.Grade;
import fourcast.learner.coach.Review;
import fourcast.learner.coach.ReviewedMove;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A review for people. What matters most comes last, where a terminal leaves it in sight. */
final class ReviewText {
  /** The length of the graph's bar at its longest. */
  private static final int BAR = 5;

  private final Console console;
  private final Review review;
  private final List<Seat> seats;

  ReviewText(Console console, Review review, List<Seat> seats) {
    this.console = console;
    this.review = review;
    this.seats = seats;
  }

  /** The id is empty for a game that is not stored. */
  void print(String id) {
    Rules rules = review.game().rules();
    String players =
        IntStream.range(0, seats.size()).mapToObj(this::who).collect(Collectors.joining(", "));
    console.println((id.isEmpty() ? "" : id + ", ") + rules + ": " + players + "\n");
    printMoves();
    printReasons();
    console.println("");
    printCounts();
    if (review.turningPoints().isEmpty()) {
      console.println("\n" + CoachWords.noTurningPoint(review));
    }
    for (ReviewedMove move : review.turningPoints()) {
      console.println("\n" + CoachWords.turningPoint(move));
      CoachWords.reason(move).ifPresent(console::println);
      console.println("");
      ReasonDrawing.print(console, move);
    }
  }

  private void printMoves() {
    Table table =
        new Table("rlrllll", "move", "seat", "col", "grade", "better", "with best play", "");
    for (ReviewedMove move : review.moves()) {
      table.add(
          move.number(),
          Seats.name(move.seat()),
          move.column() + 1,
          (move.isEstimate() ? "~" : "") + CoachWords.grade(move),
          move.better().stream()
              .map(column -> Integer.toString(column + 1))
              .collect(Collectors.joining(",")),
          CoachWords.value(move, move.played()),
          bar(move.advantage()));
    }
    table.print(console);
    if (review.moves().stream().anyMatch(ReviewedMove::isEstimate)) {
      boolean shares = review.game().rules().sides() == 2;
      console.println(
          "\nA grade marked ~ is an estimate."
              + (shares ? " A percentage is a share of the points." : ""));
    }
  }

  private void printReasons() {
    String gap = "\n";
    for (ReviewedMove move : review.moves()) {
      if (move.reason().isPresent() && !review.turningPoints().contains(move)) {
        console.println(
            "%sMove %d, %s: %s"
                .formatted(
                    gap,
                    move.number(),
                    Seats.name(move.seat()),
                    CoachWords.reason(move).orElseThrow()));
        gap = "";
      }
    }
  }

  private void printCounts() {
    Table table = new Table("lrrrr", "", "best", "slower", "wins thrown", "draws thrown");
    for (int seat = 0; seat < seats.size(); seat++) {
      table.add(
          who(seat),
          count(seat, Grade.BEST),
          count(seat, Grade.SLOWER),
          count(seat, Grade.THREW_WIN),
          count(seat, Grade.THREW_DRAW));
    }
    table.print(console);
  }

  private long count(int seat, Grade grade) {
    return review.moves().stream()
        .filter(move -> move.seat() == seat && move.grade() == grade)
        .count();
  }

  private String who(int seat) {
    String name = seats.get(seat).name();
    return Seats.name(seat) + (name.isEmpty() ? "" : " (" + name + ")");
  }

  private static String bar(double advantage) {
    int length = (int) Math.round(Math.abs(advantage) * BAR);
    return advantage < 0
        ? " ".repeat(BAR - length) + "#".repeat(length) + "|"
        : " ".repeat(BAR) + "|" + "#".repeat(length);
  }
}
