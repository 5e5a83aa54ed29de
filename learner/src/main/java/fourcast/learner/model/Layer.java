package fourcast.learner.model;

/** A dense layer. Nobody changes its arrays once it is made. */
public final class Layer {
  private final float[] weights;
  private final float[] biases;

  /** The weights are input by input: that from input i to output o is at i * outputs + o. */
  public Layer(float[] weights, float[] biases) {
    if (biases.length == 0 || weights.length % biases.length != 0) {
      throw new IllegalArgumentException(weights.length + " weights, " + biases.length + " biases");
    }
    this.weights = weights;
    this.biases = biases;
  }

  public int inputs() {
    return weights.length / biases.length;
  }

  public int outputs() {
    return biases.length;
  }

  public float[] weights() {
    return weights;
  }

  public float[] biases() {
    return biases;
  }

  public boolean isFinite() {
    return isFinite(weights) && isFinite(biases);
  }

  private static boolean isFinite(float[] values) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        return false;
      }
    }
    return true;
  }
}
