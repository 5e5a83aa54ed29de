package fourcast.book.openings;

import fourcast.book.files.SealedFile;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.solver.KnownScores;
import fourcast.engine.solver.SolveStoppedException;
import fourcast.engine.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * Solves every position of one ply and derives the shallower plies from them. The file is saved as
 * it grows and is valid at every stage, so a later run goes on from it.
 */
public final class OpeningsBuilder {
  /** How many positions of the deepest ply are solved. The total is 0 until they are listed. */
  public record Status(int done, int total, Optional<Duration> timeLeft) {}

  private static final Duration SAVE_EVERY = Duration.ofSeconds(30);
  private static final int MOST_POSITIONS = 10_000_000;

  private final Rules rules;
  private final Path file;
  private final Map<Long, Byte> scores = new ConcurrentHashMap<>();
  private volatile boolean stopped;
  private volatile Status status = new Status(0, 0, Optional.empty());

  /** Takes up what the file holds. A damaged one is built anew, with a warning. */
  public OpeningsBuilder(Rules rules, Path file, Consumer<String> warnings) throws IOException {
    Solver.requireSolvable(rules);
    this.rules = rules;
    this.file = file;
    if (Files.exists(file)) {
      try {
        OpeningsFile.read(file, rules).copyTo(scores);
      } catch (SealedFile.DamagedException e) {
        if (!file.getFileName().toString().endsWith(".openings")) {
          throw e; // Perhaps somebody's other file, named by mistake.
        }
        warnings.accept(e.getMessage() + "; building it anew");
      }
    }
  }

  /** Makes {@link #build} save and return. Any thread may call it. */
  public void stop() {
    stopped = true;
  }

  /** Any thread may ask. */
  public Status status() {
    return status;
  }

  /** The number of scores held, of all plies. */
  public int size() {
    return scores.size();
  }

  /**
   * Solves what is missing up to the ply.
   *
   * @param known scores that need not be solved again
   * @param sliceSize how many positions the solver gets in one call; a stop loses those in hand
   * @param atOnce how many calls may run at the same time
   * @return whether the book is complete, and not stopped early
   */
  public boolean build(int ply, KnownScores known, SliceSolver solver, int sliceSize, int atOnce)
      throws IOException, InterruptedException {
    if (ply < 0 || ply >= rules.cells()) {
      throw new BadInputException(
          "the ply must be from 0 to " + (rules.cells() - 1) + " on " + rules + ", not " + ply);
    }
    List<List<Position>> plies = positionsByPly(ply);
    List<Position> open = new ArrayList<>();
    for (Position position : plies.get(ply)) {
      known.scoreOf(position).ifPresent(score -> put(position, score));
      if (scoreOf(position).isEmpty()) {
        open.add(position);
      }
    }
    // Saving first shows at once whether the file can be written.
    save();
    Queue<List<Position>> slices = new ConcurrentLinkedQueue<>();
    for (int from = 0; from < open.size(); from += sliceSize) {
      slices.add(open.subList(from, Math.min(open.size(), from + sliceSize)));
    }
    try {
      runAll(() -> solveInTurn(slices, solver), atOnce, open.size(), plies.get(ply).size());
    } catch (RuntimeException | OutOfMemoryError e) {
      save();
      throw e;
    }
    if (!stopped) {
      // Every child is now known or ends the game, so this solver searches nothing.
      Solver lookup = new Solver(rules, 0, 1);
      lookup.useKnownScores(this::scoreOf);
      for (int shallower = ply - 1; shallower >= 0; shallower--) {
        for (Position position : plies.get(shallower)) {
          int best = Solver.FULL;
          for (int score : lookup.solveColumns(position)) {
            best = Math.max(best, score);
          }
          put(position, best);
        }
      }
    }
    save();
    return !stopped;
  }

  /** Keeps what another build of this file has saved meanwhile. */
  private void save() throws IOException {
    Map<Long, Byte> all = new HashMap<>();
    try {
      if (Files.exists(file)) {
        OpeningsFile.read(file, rules).copyTo(all);
      }
    } catch (SealedFile.DamagedException e) {
      // It is about to be replaced.
    }
    all.putAll(scores);
    OpeningsFile.write(file, rules, all);
  }

  /** The unfinished positions of each ply, up to mirroring, with siblings next to each other. */
  private List<List<Position>> positionsByPly(int deepest) {
    List<List<Position>> plies = new ArrayList<>();
    plies.add(List.of(Position.start(rules)));
    for (int ply = 1; ply <= deepest; ply++) {
      Set<Long> seen = new HashSet<>();
      List<Position> next = new ArrayList<>();
      for (Position parent : plies.get(ply - 1)) {
        for (int column : parent.legalMoves()) {
          Position child = parent.play(column);
          if (!child.isOver() && seen.add(OpeningKey.of(child))) {
            next.add(child);
          }
        }
        if (next.size() > MOST_POSITIONS) {
          throw new BadInputException(
              "ply %d of %s has over %,d positions, more than a book holds"
                  .formatted(ply, rules, MOST_POSITIONS));
        }
      }
      plies.add(next);
    }
    return plies;
  }

  /** Runs the work on so many threads, and meanwhile keeps the status and the file up to date. */
  private void runAll(Runnable work, int threads, int open, int total)
      throws IOException, InterruptedException {
    int doneLessSize = total - open - scores.size();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    CompletableFuture<?>[] workers = new CompletableFuture<?>[threads];
    Arrays.setAll(workers, i -> CompletableFuture.runAsync(work, pool));
    pool.shutdown();
    CompletableFuture<Void> all = CompletableFuture.allOf(workers);
    try {
      long started = System.nanoTime();
      long nextSave = started + SAVE_EVERY.toNanos();
      do {
        int done = doneLessSize + scores.size();
        int doneNow = done - (total - open);
        Duration spent = Duration.ofNanos(System.nanoTime() - started);
        status =
            new Status(
                done,
                total,
                doneNow == 0
                    ? Optional.empty()
                    : Optional.of(spent.dividedBy(doneNow).multipliedBy(total - done)));
        if (System.nanoTime() - nextSave > 0) {
          save();
          nextSave = System.nanoTime() + SAVE_EVERY.toNanos();
        }
      } while (!endsWithinASecond(all));
    } finally {
      if (!all.isDone()) {
        stop();
      }
    }
  }

  /** The threads take slices in order, so that each finds its neighbours in a shared table. */
  private void solveInTurn(Queue<List<Position>> slices, SliceSolver solver) {
    try {
      for (var slice = slices.poll(); slice != null && !stopped; slice = slices.poll()) {
        int[] solved = solver.solve(slice, () -> stopped);
        for (int i = 0; i < slice.size(); i++) {
          put(slice.get(i), solved[i]);
        }
      }
    } catch (SolveStoppedException e) {
      stop();
    } catch (RuntimeException | Error e) {
      stop();
      throw e;
    }
  }

  private static boolean endsWithinASecond(CompletableFuture<Void> work)
      throws InterruptedException {
    try {
      work.get(1, TimeUnit.SECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private OptionalInt scoreOf(Position position) {
    Byte score = scores.get(OpeningKey.of(position));
    return score == null ? OptionalInt.empty() : OptionalInt.of(score);
  }

  private void put(Position position, int score) {
    scores.put(OpeningKey.of(position), (byte) score);
  }
}
