package fourcast.cli.book;

import fourcast.book.Counts;
import fourcast.book.Outcome;
import fourcast.book.advice.Advice;
import fourcast.book.advice.Proof;
import fourcast.book.advice.Prospect;
import fourcast.cli.solve.ProofWords;
import fourcast.cli.terminal.BoardDrawing;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.Seats;
import fourcast.cli.terminal.Table;
import fourcast.engine.rules.Position;
import java.util.ArrayList;
import java.util.List;

/** The answer of {@code book query}, for people. */
final class AnswerText {
  private final Answer answer;
  private final Advice advice;

  AnswerText(Answer answer) {
    this.answer = answer;
    this.advice = answer.advice();
  }

  void print(Console console, boolean zeroBased) {
    int firstNumber = zeroBased ? 0 : 1;
    String mover = Seats.name(answer.position().seatToMove());
    BoardDrawing.print(console, answer.position(), zeroBased);
    console.println(
        "\n" + mover + " to move. Best: column " + (advice.best().column() + firstNumber) + ".");
    console.println(reason() + "\n");
    table(firstNumber).print(console);
    if (!answer.similar().isEmpty()) {
      console.println(
          "\nThe book has no entry for this position. " + answer.similar().verdict(zeroBased));
      answer.similar().printTables(console, zeroBased);
    }
  }

  /** Why the best move is best, and whether that is proven. */
  String reason() {
    boolean told = advice.isProven() && advice.best().proof().isPresent();
    if (told || answer.storedScore().isEmpty()) {
      return grounds();
    }
    Position game = answer.position().half(answer.position().seatToMove());
    Proof proof = Proof.ofScore(game, answer.storedScore().getAsInt());
    return "%s with best play, by a stored score of the position itself.\n%s"
        .formatted(ProofWords.of(answer.position(), proof, true), grounds());
  }

  private String grounds() {
    Prospect best = advice.best();
    if (advice.isProven() && best.proof().isPresent()) {
      boolean exact = best.score().isPresent();
      return (exact ? "Solved. " : "Proven by search. ")
          + outlook(best)
          + " with best play."
          + (mayBeFaster() ? " A faster win is not ruled out." : "");
    } else if (advice.isProven()) {
      return "Every other move loses. What this one leads to is not proven.";
    } else if (advice.source() == Advice.Source.STATISTICS) {
      Counts counts = best.counts();
      return "It has the best record%s: %d won, %d drawn and %d lost. This is not proven."
          .formatted(
              answer.adviceAgainst().map(name -> " against " + name).orElse(""),
              counts.wins(),
              counts.draws(),
              counts.losses());
    }
    return (advice.source() == Advice.Source.ANALOGY
            ? "Similar games point to it, and the search has no objection."
            : "No move has a good record in enough games, so the search chose.")
        + " This is not proven.";
  }

  private boolean mayBeFaster() {
    Proof proof = advice.best().proof().orElseThrow();
    return proof.outcome() == Outcome.WIN
        && proof.moves() > 2
        && advice.prospects().stream().anyMatch(move -> move.proof().isEmpty());
  }

  private Table table(int firstNumber) {
    List<Answer.Tally> others = answer.others().stream().filter(tally -> !tally.isEmpty()).toList();
    List<String> headings = new ArrayList<>(List.of("column", "games", "wins", "draws", "losses"));
    others.forEach(tally -> headings.add(tally.heading()));
    headings.addAll(List.of("score", "outlook"));
    Table table = new Table("r".repeat(headings.size() - 1) + "l", headings.toArray(new String[0]));
    for (Prospect move : advice.prospects()) {
      Counts counts = answer.overall().get(move.column());
      List<Object> row = new ArrayList<>();
      row.add(
          (move.column() == advice.best().column() ? "> " : "") + (move.column() + firstNumber));
      row.addAll(List.of(counts.games(), counts.wins(), counts.draws(), counts.losses()));
      others.forEach(tally -> row.add(inBrief(tally.columns().get(move.column()))));
      row.add(move.score().isPresent() ? Integer.toString(move.score().getAsInt()) : "?");
      row.add(outlook(move));
      table.add(row.toArray());
    }
    return table;
  }

  String outlook(Prospect move) {
    if (move.proof().isPresent()) {
      return ProofWords.of(answer.position(), move.proof().get(), move.score().isPresent());
    }
    return move.chance().isPresent() ? "about " + percent(move.chance().getAsDouble()) + "%" : "";
  }

  /** A guess is never shown as a certainty. */
  private static long percent(double chance) {
    return Math.max(1, Math.min(99, Math.round(100 * chance)));
  }

  private static String inBrief(Counts counts) {
    return counts.games() == 0
        ? "-"
        : counts.games()
            + " (+"
            + counts.wins()
            + " ="
            + counts.draws()
            + " -"
            + counts.losses()
            + ")";
  }
}
