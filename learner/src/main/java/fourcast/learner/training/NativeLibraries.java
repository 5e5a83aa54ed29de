package fourcast.learner.training;

import java.io.IOException;
import org.bytedeco.javacpp.Loader;
import org.nd4j.linalg.factory.Nd4j;

/** ND4J's native libraries, which are built for one platform and which only training needs. */
public final class NativeLibraries {
  private NativeLibraries() {}

  /** Loads them, or says why they do not load. Call it before a run changes any file. */
  public static void require() throws IOException {
    String platform = Loader.Detector.getPlatform();
    String library = System.mapLibraryName("jnind4jcpu");
    if (Nd4j.class.getResource(
            "/org/nd4j/linalg/cpu/nativecpu/bindings/" + platform + "/" + library)
        == null) {
      throw new IOException(
          "training needs native libraries for %s, and this build has none. Everything else works."
                  .formatted(platform)
              + " To train here, build with -Djavacpp.platform="
              + platform
              + ", if docs/install.md lists it.");
    }
    try {
      Nd4j.scalar(1f).close();
    } catch (LinkageError | RuntimeException e) {
      throw new IOException(
          "training needs native libraries, and those for %s do not load: %s. Everything else works."
                  .formatted(platform, firstCause(e))
              + " See \"Native libraries\" in docs/install.md.",
          e);
    }
  }

  private static String firstCause(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause != null) {
      return firstCause(cause);
    }
    String message = failure.getMessage();
    return message == null ? failure.toString() : message;
  }
}
