package fourcast.learner.model;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.Features;
import fourcast.engine.eval.Term;
import fourcast.engine.eval.TermBoard;
import fourcast.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model's layers, rearranged for running inside a search. It may be shared between threads. */
final class Network {
  /** First-layer weights are multiples of this, so their sums are exact in any order. */
  private static final float GRID = 0x1p-14f;

  private static final int[] FIRST_ROW = {0};

  private final Kernel kernel;
  private final int cells;
  private final float[] emptyBoard;

  /** By feature, what it adds to the first layer. */
  private final float[][] rows;

  private final float[][] habitRows;
  private final Layer middle;

  /** By side to move, the last layer, giving points. */
  private final Layer[] heads;

  Network(Rules rules, List<Layer> layers, Kernel kernel) {
    this.kernel = kernel;
    cells = rules.cells();
    Layer first = layers.get(0);
    int width = first.outputs();
    emptyBoard = onGrid(first.biases(), 0, width);
    float[] turn = onGrid(first.weights(), Layout.turnInput(rules) * width, width);
    rows = new float[Layout.turnInput(rules)][];
    for (int feature = 0; feature < rows.length; feature++) {
      rows[feature] = onGrid(first.weights(), feature * width, width);
      // A disc of the first player sets the turn input, and one of the second clears it.
      float sign = feature < cells ? 1 : feature < 2 * cells ? -1 : 0;
      for (int i = 0; i < width; i++) {
        rows[feature][i] += sign * turn[i];
      }
    }
    habitRows = new float[first.inputs() - Layout.inputs(rules)][];
    for (int i = 0; i < habitRows.length; i++) {
      habitRows[i] = onGrid(first.weights(), (Layout.inputs(rules) + i) * width, width);
    }
    middle = layers.get(1);
    heads = new Layer[] {head(layers.get(2), 0), head(layers.get(2), 1)};
  }

  Evaluation.Corrector newCorrector(float @Nullable [] habitShare) {
    return new Pass(habitShare == null ? new float[0][] : new float[][] {habitShare});
  }

  void sumHabits(float[] inputs, float[] share) {
    Arrays.fill(share, 0);
    for (int input = 0; input < habitRows.length; input++) {
      float value = inputs[input];
      float[] row = habitRows[input];
      if (value != 0) {
        for (int i = 0; i < share.length; i++) {
          share[i] += value * row[i];
        }
      }
    }
  }

  private static float[] onGrid(float[] values, int from, int count) {
    float[] rounded = Arrays.copyOfRange(values, from, from + count);
    for (int i = 0; i < count; i++) {
      rounded[i] = Math.round(rounded[i] / GRID) * GRID;
    }
    return rounded;
  }

  private static Layer head(Layer last, int side) {
    float[] weights = new float[last.inputs() * Kernel.BLOCK];
    float[] biases = new float[Kernel.BLOCK];
    for (Term term : Term.ALL) {
      int output = side * Layout.TERMS + term.index();
      biases[term.index()] = last.biases()[output] * Layout.unit(term);
      for (int i = 0; i < last.inputs(); i++) {
        weights[i * Kernel.BLOCK + term.index()] =
            last.weights()[i * Layout.OUTPUTS + output] * Layout.unit(term);
      }
    }
    return new Layer(weights, biases);
  }

  /** Keeps the first layer's sums for each ply, and redoes only those of moves that changed. */
  private final class Pass implements Evaluation.Corrector {
    private final float[][] sums = new float[cells + 1][emptyBoard.length];
    private final long[] stamps = new long[cells + 1];
    private final int[] changes = new int[Features.MOST_CHANGES];
    private final float[] hidden = new float[middle.outputs()];
    private final float[] outputs = new float[Kernel.BLOCK];

    /** No row, or the one of the opponent's habits. */
    private final float[][] habitShare;

    private final float[] withHabits = new float[emptyBoard.length];

    Pass(float[][] habitShare) {
      this.habitShare = habitShare;
      sums[0] = emptyBoard;
    }

    @Override
    public void correct(TermBoard board, float[] corrections) {
      int ply = board.ply();
      int fresh = ply;
      while (stamps[fresh] != board.stamp(fresh)) {
        fresh--;
      }
      for (; fresh < ply; fresh++) {
        int count = board.features().listChanges(fresh, changes);
        kernel.addRows(sums[fresh], rows, changes, 0, count, sums[fresh + 1]);
        stamps[fresh + 1] = board.stamp(fresh + 1);
      }
      if (habitShare.length > 0) {
        kernel.addRows(sums[ply], habitShare, FIRST_ROW, 0, 1, withHabits);
      }
      kernel.apply(middle, habitShare.length > 0 ? withHabits : sums[ply], hidden);
      kernel.apply(heads[ply & 1], hidden, outputs);
      System.arraycopy(outputs, 0, corrections, 0, Layout.TERMS);
    }
  }
}
