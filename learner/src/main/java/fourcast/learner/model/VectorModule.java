package fourcast.learner.model;

/**
 * Brings in the incubating Vector API. With {@code --add-modules} the JVM would print a warning
 * that no option turns off, and every command would start more slowly. So the module is loaded on
 * first use, as the JDK loads those of its agents. The program's manifest gives the access.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /** Whether the module can be used from now on. */
  static synchronized boolean load() {
    if (ModuleLayer.boot().findModule(NAME).isPresent()) {
      return true;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
      return true;
    } catch (ReflectiveOperationException e) {
      return false; // The scalar kernel gives the same results.
    }
  }
}
