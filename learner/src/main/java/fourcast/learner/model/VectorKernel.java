package fourcast.learner.model;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel on the Vector API. A lane is an output, so the vector's width changes no sum. */
final class VectorKernel extends Kernel {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() <= BLOCK / 2
          ? FloatVector.SPECIES_PREFERRED
          : FloatVector.SPECIES_512;
  private static final int LANES = SPECIES.length();

  @Override
  void add(float[] from, float[] row, float sign, float[] to) {
    for (int i = 0; i < to.length; i += LANES) {
      load(row, i).mul(sign).add(load(from, i)).intoArray(to, i);
    }
  }

  @Override
  void rectify(float[] from, float[] to) {
    for (int i = 0; i < to.length; i += LANES) {
      // The integer maximum is the same on these bits, and has no NaN to care about.
      load(from, i).reinterpretAsInts().max(0).reinterpretAsFloats().intoArray(to, i);
    }
  }

  @Override
  void apply(Layer layer, float[] inputs, float[] outputs) {
    float[] weights = layer.weights();
    int width = outputs.length;
    for (int o = 0; o < width; o += 2 * LANES) {
      FloatVector evenLow = load(layer.biases(), o);
      FloatVector evenHigh = load(layer.biases(), o + LANES);
      FloatVector oddLow = FloatVector.zero(SPECIES);
      FloatVector oddHigh = oddLow;
      for (int i = 0, at = o; i < inputs.length; i += 2, at += 2 * width) {
        FloatVector even = FloatVector.broadcast(SPECIES, inputs[i]);
        FloatVector odd = FloatVector.broadcast(SPECIES, inputs[i + 1]);
        evenLow = evenLow.add(load(weights, at).mul(even));
        evenHigh = evenHigh.add(load(weights, at + LANES).mul(even));
        oddLow = oddLow.add(load(weights, at + width).mul(odd));
        oddHigh = oddHigh.add(load(weights, at + width + LANES).mul(odd));
      }
      evenLow.add(oddLow).intoArray(outputs, o);
      evenHigh.add(oddHigh).intoArray(outputs, o + LANES);
    }
  }

  @Override
  public String toString() {
    return "vector, " + SPECIES.vectorBitSize() + " bits";
  }

  private static FloatVector load(float[] array, int index) {
    return FloatVector.fromArray(SPECIES, array, index);
  }
}
