package fourcast.cli.faults;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a class of the tests in a process of its own, set up to start cheaply. */
final class Jvm {
  private Jvm() {}

  /** The wrapper is a command that runs the rest of its line; it may be empty. */
  static ProcessBuilder of(List<String> wrapper, Class<?> main, Object... args) {
    List<String> command = new ArrayList<>(wrapper);
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:-PrintWarnings",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xmx512m",
            "-Dfourcast.root=" + System.getProperty("fourcast.root"),
            "-Dfourcast.models=" + System.getProperty("fourcast.models"),
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()));
    for (Object arg : args) {
      command.add(arg.toString());
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("OMP_NUM_THREADS", "1");
    builder.environment().put("OPENBLAS_NUM_THREADS", "1");
    // The system's reasons for a failure are compared in English.
    builder.environment().put("LC_ALL", "C");
    return builder;
  }
}
