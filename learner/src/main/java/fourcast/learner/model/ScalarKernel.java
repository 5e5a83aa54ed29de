package fourcast.learner.model;

/** Plain loops: the fallback, and the reference for the vector kernel. */
final class ScalarKernel extends Kernel {
  @Override
  public void addRows(float[] from, float[][] rows, int[] picks, int first, int end, float[] to) {
    System.arraycopy(from, 0, to, 0, to.length);
    for (int pick = first; pick < end; pick++) {
      int flip = picks[pick] >> 31;
      float[] row = rows[picks[pick] ^ flip];
      float sign = flip | 1;
      for (int i = 0; i < to.length; i++) {
        to[i] += sign * row[i];
      }
    }
  }

  @Override
  void apply(Layer layer, float[] inputs, float[] outputs) {
    float[] weights = layer.weights();
    System.arraycopy(layer.biases(), 0, outputs, 0, outputs.length);
    for (int i = 0; i < inputs.length; i++) {
      float input = inputs[i];
      if (input > 0) {
        for (int o = 0; o < outputs.length; o++) {
          outputs[o] += weights[i * outputs.length + o] * input;
        }
      }
    }
  }

  @Override
  public String toString() {
    return "scalar";
  }
}
