package fourcast.cli.web.api;

import fourcast.book.advice.Adviser;
import fourcast.book.analogy.Analogue;
import fourcast.book.analogy.Analogy;
import fourcast.book.analogy.Reach;
import fourcast.book.scores.ExactScores;
import fourcast.cli.book.Answer;
import fourcast.cli.book.BookQuery;
import fourcast.cli.games.SimilarGames;
import fourcast.cli.terminal.Json;
import fourcast.cli.web.http.Job;
import fourcast.cli.web.http.Jobs;
import fourcast.cli.web.http.Reply;
import fourcast.cli.web.http.Request;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Watcher;
import fourcast.engine.solver.Solver;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The book's answer for a position: one at once, and better ones for as long as a page waits. */
final class BookRoutes {
  private static final Limits GLANCE = Limits.NONE.withNodes(2000).withTime(Duration.ofMillis(10));

  /** Each round's search, and its solving as a share of a job's time. */
  private static final List<Round> ROUNDS =
      List.of(
          new Round(20_000, 0.003),
          new Round(100_000, 0.02),
          new Round(400_000, 0.12),
          new Round(1_500_000, 0.65));

  private static final long TABLE_BYTES = 32L << 20;
  private static final int SIMILAR_GAMES = 3;

  private final Home home;
  private final Jobs jobs;
  private final long seed;

  private record Round(long nodes, double solving) {}

  BookRoutes(Home home, Jobs jobs, long seed) {
    this.home = home;
    this.jobs = jobs;
    this.seed = seed;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/book", context -> Reply.object(context, glance(query(context))));
    routes.get("/api/analysis", this::analyse);
    routes.get("/api/similar", this::similar);
  }

  /** What is stored, and a short search where that leaves a gap. */
  private Json.Content glance(BookQuery query) {
    Position position = query.position();
    if (position.isOver()) {
      return json -> {
        PositionJson.write("position", position, json);
        json.writeBooleanField("settled", true);
      };
    }
    return fields(query.answer(adviser(position, GLANCE, solver(position), Duration.ZERO), false));
  }

  private void analyse(Context context) throws InterruptedException {
    BookQuery query = query(context);
    if (query.position().isOver()) {
      throw new BadInputException("the game is already over");
    }
    jobs.run(context, job -> deepen(query, job));
  }

  private void deepen(BookQuery query, Job job) {
    ExactScores solver = solver(query.position());
    if (solver != null) {
      solver.stopWhen(job::shouldStop);
    }
    Watcher watcher =
        new Watcher() {
          @Override
          public boolean wantsStop() {
            return job.shouldStop();
          }
        };
    for (Round round : ROUNDS) {
      Limits limits = Limits.NONE.withNodes(round.nodes()).watchedBy(watcher);
      Duration solving = Duration.ofNanos((long) (jobs.time().toNanos() * round.solving()));
      Answer answer = query.answer(adviser(query.position(), limits, solver, solving), true);
      // A search that was cut short knows less than the one before it.
      if (job.shouldStop()) {
        return;
      }
      job.send(fields(answer));
      if (isSettled(answer)) {
        return;
      }
    }
  }

  private void similar(Context context) {
    Position position = new Request(context).position();
    Analogy analogy = Analogy.find(home.library(), position, Reach.USUAL);
    SimilarGames similar = new SimilarGames(home.library(), analogy, SIMILAR_GAMES);
    Reply.object(
        context,
        json -> {
          similar.writeFields(json);
          json.writeStringField("verdict", similar.verdict(false));
          json.writeArrayFieldStart("boards");
          for (Analogue game : similar.games()) {
            PositionJson.write(game.position(), json);
          }
          json.writeEndArray();
        });
  }

  private BookQuery query(Context context) {
    Request request = new Request(context);
    String opponent = request.optional("opponent").orElse(null);
    return new BookQuery(home.library(), home.scores(), request.position(), opponent);
  }

  /** Its table is made only once it has to search. */
  private @Nullable ExactScores solver(Position position) {
    Rules rules = position.rules().half();
    return Solver.canSolve(rules) ? new ExactScores(rules, TABLE_BYTES, 1, home.scores()) : null;
  }

  private Adviser adviser(
      Position position, Limits limits, @Nullable ExactScores solver, Duration solving) {
    return new Adviser(
        () -> home.evaluation(position.rules().half()),
        limits,
        solver,
        solving,
        new SplittableRandom(seed));
  }

  private static Json.Content fields(Answer answer) {
    return json -> {
      PositionJson.write("position", answer.position(), json);
      json.writeFieldName("book");
      Reply.objectOf(answer::writeFields).writeTo(json);
      json.writeBooleanField("settled", isSettled(answer));
    };
  }

  /** Whether more time would add nothing. */
  private static boolean isSettled(Answer answer) {
    boolean solvable = Solver.canSolve(answer.position().rules().half());
    return answer.advice().prospects().stream()
        .allMatch(move -> solvable ? move.score().isPresent() : move.proof().isPresent());
  }
}
