package fourcast.spark;

import java.io.Serializable;
import org.apache.spark.api.java.function.Function0;
import org.jspecify.annotations.Nullable;

/** A value that travels as a recipe. When broadcast, each executor makes it once and keeps it. */
final class PerExecutor<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Function0<T> recipe;
  private transient @Nullable T value;

  PerExecutor(Function0<T> recipe) {
    this.recipe = recipe;
  }

  synchronized T get() throws Exception {
    if (value == null) {
      value = recipe.call();
    }
    return value;
  }
}
