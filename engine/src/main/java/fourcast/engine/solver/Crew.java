package fourcast.engine.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one solver. Each solves the whole problem; they share the table and stay out of
 * each other's moves, and the first answer ends the rest.
 */
final class Crew implements BooleanSupplier {
  /** A solve shorter than this is over before another thread is of any help. */
  private static final int NODES_ALONE = 2000;

  private final Prover[] provers;
  private @Nullable BooleanSupplier stopCondition;
  private long nodeLimit = Long.MAX_VALUE;
  private volatile int answer;

  Crew(Bitboards boards, ProofTable table, int threads) {
    provers = new Prover[threads];
    for (int i = 0; i < threads; i++) {
      provers[i] = Prover.create(boards, table, new MoveOrder(boards, MoveOrder.WEIGHTS));
    }
    for (Prover prover : provers) {
      List<Prover> others = new ArrayList<>(List.of(provers));
      others.remove(prover);
      prover.partners = others.toArray(new Prover[0]);
    }
  }

  /**
   * Closes in on the score by null windows, from a draw outwards: most scores lie near 0, and each
   * search leaves the next one its bounds.
   *
   * @return the score if it is between the two, else a bound at or beyond one of them
   */
  static int closeIn(
      Prover prover, long own, long opponent, int lower, int upper, BooleanSupplier stop) {
    int bound = 0;
    while (lower < upper) {
      int goal = Math.max(bound, lower + 1);
      bound = prover.prove(own, opponent, goal, stop);
      if (bound == Prover.STOPPED) {
        break;
      } else if (bound >= goal) {
        lower = bound;
      } else {
        upper = bound;
      }
    }
    return bound;
  }

  void stopWhen(BooleanSupplier condition) {
    stopCondition = condition;
  }

  long nodes() {
    long total = 0;
    for (Prover prover : provers) {
      total += prover.nodes;
    }
    return total;
  }

  /** As {@link #closeIn}, on all threads. */
  int solve(long own, long opponent, int lower, int upper) {
    answer = Prover.STOPPED;
    nodeLimit = provers.length == 1 ? Long.MAX_VALUE : provers[0].nodes + NODES_ALONE;
    offer(closeIn(provers[0], own, opponent, lower, upper, this));
    if (answer == Prover.STOPPED && provers.length > 1) {
      nodeLimit = Long.MAX_VALUE;
      solveTogether(own, opponent, lower, upper);
    }
    if (answer == Prover.STOPPED) {
      throw new SolveStoppedException();
    }
    return answer;
  }

  /** Whether the calling thread's prover should stop. */
  @Override
  public boolean getAsBoolean() {
    return answer != Prover.STOPPED
        || provers[0].nodes >= nodeLimit
        || (stopCondition != null && stopCondition.getAsBoolean());
  }

  private void solveTogether(long own, long opponent, int lower, int upper) {
    List<Thread> helpers = new ArrayList<>();
    for (Prover partner : provers[0].partners) {
      Thread helper =
          new Thread(() -> offer(closeIn(partner, own, opponent, lower, upper, this)), "solver");
      helper.setDaemon(true);
      helper.start();
      helpers.add(helper);
    }
    offer(closeIn(provers[0], own, opponent, lower, upper, this));
    // No helper may outlive this call, or it would answer the next one.
    boolean interrupted = false;
    for (Thread helper : helpers) {
      while (helper.isAlive()) {
        try {
          helper.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void offer(int result) {
    if (result != Prover.STOPPED) {
      answer = result;
    }
  }
}
