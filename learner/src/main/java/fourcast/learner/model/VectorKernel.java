package fourcast.learner.model;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernel on the Vector API. A lane is an output, so the vector's width changes no sum. No
 * helper here takes or returns a vector: one that is not inlined would allocate on every call.
 */
final class VectorKernel extends Kernel {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() <= BLOCK / 2
          ? FloatVector.SPECIES_PREFERRED
          : FloatVector.SPECIES_512;
  private static final VectorSpecies<Integer> INTS = SPECIES.withLanes(int.class);
  private static final int LANES = SPECIES.length();
  private static final float[] SIGNS = {-1, 1};
  private static final int[] BITS = new int[BLOCK];

  static {
    for (int i = 0; i < BLOCK; i++) {
      BITS[i] = 1 << i;
    }
  }

  @Override
  public void addRows(float[] from, float[][] rows, int[] picks, int first, int end, float[] to) {
    for (int i = 0; i < to.length; i += 4 * LANES) {
      FloatVector a = FloatVector.fromArray(SPECIES, from, i);
      FloatVector b = FloatVector.fromArray(SPECIES, from, i + LANES);
      FloatVector c = FloatVector.fromArray(SPECIES, from, i + 2 * LANES);
      FloatVector d = FloatVector.fromArray(SPECIES, from, i + 3 * LANES);
      for (int pick = first; pick < end; pick++) {
        int flip = picks[pick] >> 31;
        float[] row = rows[picks[pick] ^ flip];
        FloatVector sign = FloatVector.broadcast(SPECIES, SIGNS[flip + 1]);
        a = a.add(FloatVector.fromArray(SPECIES, row, i).mul(sign));
        b = b.add(FloatVector.fromArray(SPECIES, row, i + LANES).mul(sign));
        c = c.add(FloatVector.fromArray(SPECIES, row, i + 2 * LANES).mul(sign));
        d = d.add(FloatVector.fromArray(SPECIES, row, i + 3 * LANES).mul(sign));
      }
      a.intoArray(to, i);
      b.intoArray(to, i + LANES);
      c.intoArray(to, i + 2 * LANES);
      d.intoArray(to, i + 3 * LANES);
    }
  }

  @Override
  void apply(Layer layer, float[] inputs, float[] outputs) {
    float[] weights = layer.weights();
    int width = outputs.length;
    float[] sums = layer.biases();
    for (int first = 0; first < inputs.length; first += Long.SIZE, sums = outputs) {
      long active = Integer.toUnsignedLong(positives(inputs, first));
      if (first + BLOCK < inputs.length) {
        active |= (long) positives(inputs, first + BLOCK) << BLOCK;
      }
      for (int o = 0; o < width; o += 2 * LANES) {
        FloatVector low = FloatVector.fromArray(SPECIES, sums, o);
        FloatVector high = FloatVector.fromArray(SPECIES, sums, o + LANES);
        for (long rest = active; rest != 0; rest &= rest - 1) {
          int i = first + Long.numberOfTrailingZeros(rest);
          FloatVector input = FloatVector.broadcast(SPECIES, inputs[i]);
          low = low.add(FloatVector.fromArray(SPECIES, weights, i * width + o).mul(input));
          high =
              high.add(FloatVector.fromArray(SPECIES, weights, i * width + o + LANES).mul(input));
        }
        low.intoArray(outputs, o);
        high.intoArray(outputs, o + LANES);
      }
    }
  }

  /** A bit for each positive value of a block. By arithmetic, as JDK 17 is slow to pack a mask. */
  private static int positives(float[] values, int first) {
    IntVector bits = IntVector.zero(INTS);
    for (int i = 0; i < BLOCK; i += LANES) {
      IntVector raw = FloatVector.fromArray(SPECIES, values, first + i).reinterpretAsInts();
      IntVector isPositive = raw.max(0).neg().lanewise(VectorOperators.ASHR, 31);
      bits = bits.or(isPositive.and(IntVector.fromArray(INTS, BITS, i)));
    }
    return bits.reduceLanes(VectorOperators.OR);
  }

  @Override
  public String toString() {
    return "vector, " + SPECIES.vectorBitSize() + " bits";
  }
}
