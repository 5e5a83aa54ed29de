package fourcast.learner.model;

/**
 * The arithmetic of inference. Every kernel adds in the same order, so all give the same bits and a
 * seed repeats on any processor. Lengths are multiples of {@link #BLOCK}.
 */
public abstract class Kernel {
  public static final int BLOCK = 32;

  Kernel() {}

  public static Kernel scalar() {
    return new ScalarKernel();
  }

  /** The vector kernel if this JVM has the Vector API, else the scalar one. */
  public static Kernel fastest() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return scalar();
    }
    try {
      // By name, because it is compiled apart: see this module's POM.
      return Class.forName(Kernel.class.getPackageName() + ".VectorKernel")
          .asSubclass(Kernel.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this build lacks the vector kernel", e);
    }
  }

  /** {@code to = from + sign * row}. */
  abstract void add(float[] from, float[] row, float sign, float[] to);

  /** {@code to = max(from, 0)}. */
  abstract void rectify(float[] from, float[] to);

  /** Applies the layer, summing inputs 0, 2, 4... and 1, 3, 5... apart to shorten the chains. */
  abstract void apply(Layer layer, float[] inputs, float[] outputs);
}
