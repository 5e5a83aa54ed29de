package fourcast.learner.training;

import fourcast.learner.model.Kernel;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.gradient.DefaultGradient;
import org.deeplearning4j.nn.gradient.Gradient;
import org.deeplearning4j.nn.layers.BaseLayer;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.deeplearning4j.optimize.api.TrainingListener;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A rectified dense layer for a network's first place, whose inputs are 0 or 1 and nearly all 0. It
 * takes each sample as a list of the set inputs (see {@link Batch#inputs}) and adds up their rows.
 * The stock layer's four full matrix products would be most of the cost of training.
 */
final class SparseInputLayer extends DenseLayer {
  private static final long serialVersionUID = 1L;

  /** Units that fire for no gain are nudged off, since inference skips those that are off. */
  private static final float SPARSITY = 1e-4f;

  SparseInputLayer(int inputs, int outputs) {
    setNIn(inputs);
    setNOut(outputs);
  }

  @Override
  @SuppressWarnings("rawtypes")
  public Layer instantiate(
      NeuralNetConfiguration configuration,
      Collection<TrainingListener> listeners,
      int index,
      INDArray parameters,
      boolean initialise,
      DataType type) {
    Instance layer = new Instance(configuration, type, (int) getNIn(), (int) getNOut());
    layer.setIndex(index);
    layer.setParamsViewArray(parameters);
    layer.setParamTable(initializer().init(configuration, parameters, initialise));
    return layer;
  }

  private static final class Instance extends BaseLayer<DenseLayer> {
    private static final long serialVersionUID = 1L;

    private final transient Kernel kernel = Kernel.fastest();
    private final int inputs;
    private final float[] zeros;

    /** A row per input and a last for the biases: weights going forward, gradients going back. */
    private final float[][] rows;

    /** For each input, the samples in which it is set, from {@code inputStarts[input]} on. */
    private int[] samplesByInput = {};

    private final int[] inputStarts;

    /** For each sample, its set inputs and the bias row, from {@code sampleStarts[sample]} on. */
    private int[] inputsBySample = {};

    private int[] sampleStarts = {};
    private float[][] outputs = {};
    private float[][] errors = {};

    Instance(NeuralNetConfiguration configuration, DataType type, int inputs, int width) {
      super(configuration, type);
      this.inputs = inputs;
      zeros = new float[width];
      rows = new float[inputs + 1][width];
      inputStarts = new int[inputs + 3];
    }

    @Override
    public INDArray activate(boolean training, LayerWorkspaceMgr workspaces) {
      readInputs();
      Matrices.readRows(getParam("W"), rows, 0);
      Matrices.readRows(getParam("b"), rows, inputs);
      for (int sample = 0; sample < outputs.length; sample++) {
        kernel.addRows(
            zeros,
            rows,
            inputsBySample,
            sampleStarts[sample],
            sampleStarts[sample + 1],
            outputs[sample]);
        rectify(outputs[sample]);
      }
      long[] shape = {outputs.length, zeros.length};
      INDArray result = workspaces.createUninitialized(ArrayType.ACTIVATIONS, dataType, shape, 'c');
      Matrices.writeRows(outputs, 0, result);
      return result;
    }

    @Override
    public Pair<Gradient, INDArray> backpropGradient(
        INDArray epsilon, LayerWorkspaceMgr workspaces) {
      Matrices.readRows(epsilon, errors, 0);
      for (int sample = 0; sample < errors.length; sample++) {
        keepWhereFired(errors[sample], outputs[sample]);
      }
      groupByInput();
      for (int i = 0; i < rows.length; i++) {
        kernel.addRows(zeros, errors, samplesByInput, inputStarts[i], inputStarts[i + 1], rows[i]);
      }
      Gradient gradient = new DefaultGradient();
      for (String name : List.of("W", "b")) {
        INDArray view = Objects.requireNonNull(gradientViews.get(name));
        Matrices.writeRows(rows, name.equals("W") ? 0 : inputs, view);
        gradient.setGradientFor(name, view);
      }
      // Nothing lies before the first layer, so nothing is passed back.
      return new Pair<>(gradient, null);
    }

    @Override
    public boolean isPretrainLayer() {
      return false;
    }

    private void readInputs() {
      int samples = input.rows();
      float[] list = new float[input.columns()];
      if (outputs.length != samples) {
        outputs = new float[samples][zeros.length];
        errors = new float[samples][zeros.length];
        sampleStarts = new int[samples + 1];
        inputsBySample = new int[samples * list.length];
        samplesByInput = new int[samples * list.length];
      }
      FloatBuffer memory = Matrices.memory(input);
      for (int sample = 0, next = 0; sample < samples; sample++) {
        memory.get(list);
        for (int i = 0; list[i] != Batch.END; i++) {
          inputsBySample[next++] = (int) list[i];
        }
        inputsBySample[next++] = inputs;
        sampleStarts[sample + 1] = next;
      }
    }

    /** A counting sort. The counts go in two places up, and filling moves each start one down. */
    private void groupByInput() {
      Arrays.fill(inputStarts, 0);
      for (int i = 0; i < sampleStarts[outputs.length]; i++) {
        inputStarts[inputsBySample[i] + 2]++;
      }
      for (int i = 1; i < inputStarts.length; i++) {
        inputStarts[i] += inputStarts[i - 1];
      }
      for (int sample = 0; sample < outputs.length; sample++) {
        for (int i = sampleStarts[sample]; i < sampleStarts[sample + 1]; i++) {
          samplesByInput[inputStarts[inputsBySample[i] + 1]++] = sample;
        }
      }
    }

    // These two loops avoid branches, so that the JIT compiler turns them into vector code.
    private static void rectify(float[] values) {
      for (int i = 0; i < values.length; i++) {
        values[i] = (values[i] + Math.abs(values[i])) * 0.5f;
      }
    }

    private static void keepWhereFired(float[] error, float[] output) {
      for (int i = 0; i < error.length; i++) {
        error[i] = (error[i] + SPARSITY) * (output[i] / (output[i] + Float.MIN_NORMAL));
      }
    }
  }
}
