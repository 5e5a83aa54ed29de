package fourcast.learner.model;

/** Plain loops: the fallback, and the reference for the vector kernel. */
final class ScalarKernel extends Kernel {
  @Override
  void add(float[] from, float[] row, float sign, float[] to) {
    for (int i = 0; i < to.length; i++) {
      to[i] = from[i] + sign * row[i];
    }
  }

  @Override
  void rectify(float[] from, float[] to) {
    for (int i = 0; i < to.length; i++) {
      to[i] = Math.max(from[i], 0);
    }
  }

  @Override
  void apply(Layer layer, float[] inputs, float[] outputs) {
    float[] weights = layer.weights();
    int width = outputs.length;
    for (int o = 0; o < width; o++) {
      float even = layer.biases()[o];
      float odd = 0;
      for (int i = 0; i < inputs.length; i += 2) {
        even += weights[i * width + o] * inputs[i];
        odd += weights[(i + 1) * width + o] * inputs[i + 1];
      }
      outputs[o] = even + odd;
    }
  }

  @Override
  public String toString() {
    return "scalar";
  }
}
