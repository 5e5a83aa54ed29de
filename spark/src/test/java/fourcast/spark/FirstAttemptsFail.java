package fourcast.spark;

import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.util.TaskCompletionListener;

/** Loses every task once, after it has done all its work. */
public final class FirstAttemptsFail implements SparkPlugin, ExecutorPlugin {
  static final AtomicInteger LOST = new AtomicInteger();

  @Override
  public DriverPlugin driverPlugin() {
    return null;
  }

  @Override
  public ExecutorPlugin executorPlugin() {
    return this;
  }

  @Override
  public void onTaskStart() {
    TaskCompletionListener lose =
        task -> {
          if (task.attemptNumber() == 0) {
            LOST.incrementAndGet();
            throw new IllegalStateException("lost on purpose");
          }
        };
    TaskContext.get().addTaskCompletionListener(lose);
  }
}
