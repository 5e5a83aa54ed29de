package fourcast.engine.solver;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * One thread's search. {@link ProofSearch} is the only implementation, but its class is loaded anew
 * for each board size, so that the JIT compiler sees that size's masks and shifts as constants.
 */
abstract class Prover {
  /** What {@link #prove} gives when it was told to stop. */
  static final int STOPPED = Integer.MIN_VALUE;

  private static final Map<Integer, Class<?>> CLASS_BY_SIZE = new ConcurrentHashMap<>();

  /** By number of empty cells, the key that this thread is searching, for others to avoid. */
  final long[] path = new long[Long.SIZE];

  /** The other threads on the same problem. */
  Prover[] partners = {};

  long nodes;

  static Prover create(Bitboards boards, ProofTable table, MoveOrder order) {
    try {
      int size = boards.width() * Long.SIZE + boards.height();
      Class<?> type = CLASS_BY_SIZE.get(size);
      if (type == null) {
        type = load(boards);
        CLASS_BY_SIZE.put(size, type);
      }
      return (Prover)
          type.getDeclaredConstructor(ProofTable.class, MoveOrder.class).newInstance(table, order);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load the solver", e);
    }
  }

  /**
   * Decides whether the mover, who has no win at once, can score {@code goal}.
   *
   * @return a lower bound of {@code goal} or more, an upper bound below it, or {@link #STOPPED}
   */
  abstract int prove(long own, long opponent, int goal, BooleanSupplier stop);

  private static Class<?> load(Bitboards boards) throws IOException, IllegalAccessException {
    try (InputStream code = Prover.class.getResourceAsStream("ProofSearch.class")) {
      return MethodHandles.lookup()
          .defineHiddenClassWithClassData(Objects.requireNonNull(code).readAllBytes(), boards, true)
          .lookupClass();
    }
  }
}
