package fourcast.cli.faults;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.cli.StreamedCli;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Another process that runs commands one after another, through the program's own entry point. What
 * they print goes straight to files. A second thread tells the parent which phase they are in.
 */
final class Child implements AutoCloseable {
  private static final long SAMPLE_NANOS = 500_000;
  private static final int KILLED = 128 + 9;

  private final Path folder;
  private final Process process;
  private final BufferedReader phases;

  /** The folder is for the steps and their output. */
  Child(Path home, List<Step> steps, Path folder, boolean sampled) throws IOException {
    this.folder = folder;
    Homes.delete(folder);
    Files.createDirectories(folder);
    for (int i = 0; i < steps.size(); i++) {
      Files.write(folder.resolve(i + ".args"), steps.get(i).args());
      Files.writeString(folder.resolve(i + ".in"), steps.get(i).input());
    }
    process =
        Jvm.of(List.of(), Child.class, home, folder, steps.size(), sampled)
            .redirectError(folder.resolve("errors").toFile())
            .start();
    phases = process.inputReader(StandardCharsets.UTF_8);
  }

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    if (Boolean.parseBoolean(args[3])) {
      Thread worker = Thread.currentThread();
      Thread sampler = new Thread(() -> sample(worker));
      sampler.setDaemon(true);
      sampler.start();
    }
    for (int i = 0; i < Integer.parseInt(args[2]) && !Files.exists(folder.resolve("stop")); i++) {
      List<String> command = Files.readAllLines(folder.resolve(i + ".args"));
      String input = Files.readString(folder.resolve(i + ".in"));
      try (OutputStream out = new FileOutputStream(folder.resolve(i + ".out").toFile())) {
        int status = StreamedCli.run(Path.of(args[0]), command, input, out, System.err);
        if (status != 0) {
          System.exit(status);
        }
      }
    }
    System.exit(0);
  }

  /** Waits for the next sample; empty once the process has ended. */
  Optional<Phase> nextSample() throws IOException {
    return Optional.ofNullable(phases.readLine()).map(Phase::valueOf);
  }

  /** Sends SIGKILL, and says whether that is what ended the process. */
  boolean kill() throws InterruptedException {
    // Through the handle, since Process would close the pipe with the last samples in it.
    process.toHandle().destroyForcibly();
    return process.waitFor() == KILLED;
  }

  /** Whether the process ends within the time. */
  boolean endsWithin(long millis) throws InterruptedException {
    return process.waitFor(millis, TimeUnit.MILLISECONDS);
  }

  /** Whether so many steps have ended, or the process has. */
  boolean isPast(int steps) {
    return Files.exists(folder.resolve(steps + ".out")) || !process.isAlive();
  }

  void stopAfterThisStep() throws IOException {
    Files.createFile(folder.resolve("stop"));
  }

  /** What each step printed, once the process has ended by itself and without a failure. */
  List<String> awaitOutputs() throws IOException, InterruptedException {
    assertThat(process.waitFor()).as(errors()).isZero();
    List<String> outputs = new ArrayList<>();
    while (output(outputs.size()).isPresent()) {
      outputs.add(output(outputs.size()).get());
    }
    return outputs;
  }

  /** What a step printed; empty if it has not begun. */
  Optional<String> output(int step) throws IOException {
    Path file = folder.resolve(step + ".out");
    return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
  }

  String errors() throws IOException {
    return Files.readString(folder.resolve("errors"));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private static void sample(Thread worker) {
    // Once the parent is gone, nobody would end this process.
    while (!System.out.checkError()) {
      Phase phase = Phase.of(worker.getStackTrace());
      System.out.print(phase.name() + "\n");
      LockSupport.parkNanos(phase.isWork() ? SAMPLE_NANOS : 10 * SAMPLE_NANOS);
    }
    Runtime.getRuntime().halt(1);
  }
}
