package fourcast.cli.book;

import fourcast.book.Counts;
import fourcast.book.Library;
import fourcast.book.advice.Advice;
import fourcast.book.advice.Adviser;
import fourcast.book.analogy.Analogy;
import fourcast.book.analogy.Reach;
import fourcast.book.scores.ExactScores;
import fourcast.book.scores.ScoreBook;
import fourcast.cli.book.Answer.Tally;
import fourcast.cli.command.JsonOption;
import fourcast.cli.command.PositionOptions;
import fourcast.cli.command.Ranges;
import fourcast.cli.command.SeedOption;
import fourcast.cli.command.Subcommand;
import fourcast.cli.command.ThreadsOption;
import fourcast.cli.games.SimilarGames;
import fourcast.cli.solve.TableMemory;
import fourcast.cli.terminal.Json;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.solver.Solver;
import fourcast.learner.model.ModelStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show the best move, why, and each column's score and statistics.",
    footer = "%nResults are those of the side to move. Example: fourcast book query 4453")
final class QueryCommand extends Subcommand {
  private static final int TABLE_MB = 32;
  private static final int SIMILAR_GAMES = 3;

  @Parameters(paramLabel = "POS", description = "The position, such as 4453 or start.")
  private String argument = "";

  @Option(
      names = "--opponent",
      paramLabel = "NAME",
      description = "Also count this person's games, and prefer what has worked against them.")
  private @Nullable String opponent;

  @Option(
      names = "--solve-ms",
      paramLabel = "N",
      description = "Milliseconds to spend on exact scores (default: ${DEFAULT-VALUE}).")
  private int solveMillis = 750;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "The search's limit, where scores are missing (default: ${DEFAULT-VALUE}).")
  private int nodes = 50_000;

  @Mixin private ThreadsOption threads = new ThreadsOption();
  @Mixin private JsonOption json = new JsonOption();
  @Mixin private SeedOption seed = new SeedOption();
  @Mixin private PositionOptions options = new PositionOptions();

  @Override
  protected int run() {
    Position position = options.parse(argument);
    Answer answer;
    try (Library library = Library.open(home(), console()::warn);
        ScoreBook scores = ScoreBook.storing(models(), home(), console()::warn)) {
      answer = ask(library, scores, position);
    }
    AnswerText text = new AnswerText(answer);
    if (json.wanted()) {
      Json.printObject(console(), out -> AnswerJson.write(answer, text.reason(), out));
    } else {
      text.print(console(), options.zeroBased());
    }
    return OK;
  }

  private Answer ask(Library library, ScoreBook scores, Position position) {
    Position game = position.half(position.seatToMove());
    Adviser adviser = adviser(game.rules(), scores);
    List<Counts> overall = library.counts(position);
    List<Counts> decisive = overall;
    Optional<String> against = Optional.empty();
    List<Tally> others = new ArrayList<>();
    if (opponent != null) {
      Tally by = new Tally("byOpponent", "by " + opponent, library.countsBy(opponent, position));
      Tally faced =
          new Tally(
              "againstOpponent", "against " + opponent, library.countsAgainst(opponent, position));
      others.addAll(List.of(by, faced));
      if (Adviser.favoursAMove(position, faced.columns())) {
        decisive = faced.columns();
        against = Optional.of(opponent);
      } else if (by.isEmpty() && faced.isEmpty()) {
        console().note("No game of " + opponent + " has gone on from this position.");
      }
    }
    others.add(new Tally("selfPlay", "self-play", library.selfPlayCounts(position)));
    boolean hasEntry = overall.stream().anyMatch(counts -> counts.games() > 0);
    Analogy analogy = hasEntry ? Analogy.NONE : Analogy.find(library, position, Reach.USUAL);
    Advice advice = adviser.advise(position, decisive, analogy);
    return new Answer(
        position,
        advice,
        Solver.canSolve(game.rules()) ? scores.scoreOf(game) : OptionalInt.empty(),
        overall,
        others,
        against,
        new SimilarGames(library, analogy, SIMILAR_GAMES));
  }

  private Adviser adviser(Rules rules, ScoreBook scores) {
    return new Adviser(
        () -> new ModelStore(models(), home()).evaluationOrHand(rules, null, console()::warn),
        Limits.NONE.withNodes(Ranges.atLeast("--nodes", nodes, 1)),
        Solver.canSolve(rules)
            ? new ExactScores(rules, TableMemory.bytes(null, TABLE_MB), threads.count(), scores)
            : null,
        Duration.ofMillis(Ranges.atLeast("--solve-ms", solveMillis, 0)),
        seed.random());
  }
}
