package fourcast.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function0;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;

/**
 * The driver's side of Spark. It connects when first used, so that bad input is refused at once.
 * Any thread may call it.
 */
final class Cluster implements AutoCloseable {
  private static final int POLL_MILLIS = 200;

  private final SparkConf settings;
  private @Nullable JavaSparkContext context;

  Cluster(SparkConf settings) {
    // What travels is bytes already, and Kryo cannot read records.
    this.settings = settings.set("spark.serializer", JavaSerializer.class.getName());
  }

  /** The cluster that {@code spark-submit} names. */
  static Cluster submitted(boolean verbose) {
    SparkConf settings = new SparkConf();
    if (!verbose && !settings.contains("spark.log.level")) {
      // Spark has several lines to say about every task, and ND4J speaks before Spark starts.
      settings.set("spark.log.level", "WARN");
      Configurator.setRootLevel(Level.WARN);
    }
    return new Cluster(settings);
  }

  /** Returns once an executor has joined, which on a busy cluster can take long. */
  void awaitAnExecutor() {
    await(start(List.of(0), nothing -> nothing), () -> false);
  }

  /** The cores of the executors that have joined so far. */
  int cores() {
    return context().defaultParallelism();
  }

  /** Sends the recipe to each executor once. Its tasks then share what it makes. */
  <T> Broadcast<PerExecutor<T>> share(Function0<T> recipe) {
    return context().broadcast(new PerExecutor<>(recipe));
  }

  /**
   * Starts a task for each input. Spark runs a lost task again and keeps one result for each, so a
   * task must do nothing but compute its result.
   */
  <T, R> Future<List<R>> start(List<T> inputs, Function<T, R> task) {
    return context().parallelize(inputs, inputs.size()).map(task).collectAsync();
  }

  /** The job's results in the order of its inputs, or none if it was stopped first. */
  static <R> Optional<List<R>> await(Future<List<R>> job, BooleanSupplier stopped) {
    while (!stopped.getAsBoolean()) {
      try {
        return Optional.of(job.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
      } catch (TimeoutException e) {
        // It is still running.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("interrupted");
      } catch (ExecutionException e) {
        // Ctrl-C also shuts Spark down, which fails its jobs.
        if (!stopped.getAsBoolean()) {
          throw failure(Objects.requireNonNullElse(e.getCause(), e));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public synchronized void close() {
    if (context != null) {
      context.close();
    }
  }

  private synchronized JavaSparkContext context() {
    if (context == null) {
      try {
        context = new JavaSparkContext(settings);
      } catch (Exception e) { // Scala throws checked exceptions undeclared.
        throw failure(e);
      }
    } else if (context.sc().isStopped()) {
      throw failure(new IllegalStateException("the application was ended"));
    }
    return context;
  }

  private static UncheckedIOException failure(Throwable cause) {
    String message = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    return new UncheckedIOException(
        new IOException("Spark failed: " + message.lines().findFirst().orElse(""), cause));
  }
}
