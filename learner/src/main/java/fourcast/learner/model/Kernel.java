package fourcast.learner.model;

/**
 * The arithmetic of inference. Every kernel adds in the same order, so all give the same bits and a
 * seed repeats on any processor. A layer's width is a multiple of {@link #BLOCK}, and a row's of
 * twice that.
 */
public abstract class Kernel {
  public static final int BLOCK = 32;

  Kernel() {}

  public static Kernel scalar() {
    return new ScalarKernel();
  }

  /** The vector kernel if this JVM has the Vector API, else the scalar one. */
  public static Kernel fastest() {
    if (!VectorModule.load()) {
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

  /**
   * Sets {@code to} to {@code from} plus the rows that {@code picks} names between the two indexes.
   * The complement of a row's number subtracts it.
   */
  public abstract void addRows(
      float[] from, float[][] rows, int[] picks, int first, int end, float[] to);

  /** Applies the layer to the positive inputs, in order. That rectifies them, and skips most. */
  abstract void apply(Layer layer, float[] inputs, float[] outputs);
}
