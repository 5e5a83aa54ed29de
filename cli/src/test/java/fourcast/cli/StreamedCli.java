package fourcast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.Environment;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** As {@link Cli}, but the output leaves as it is printed, so that a kill does not take it back. */
public final class StreamedCli {
  private StreamedCli() {}

  public static int run(
      Path home, List<String> args, String input, OutputStream out, OutputStream err) {
    Environment environment = Environment.piped(Map.of("FOURCAST_HOME", home.toString()));
    Console console =
        new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, environment);
    return Main.run(console, args.toArray(new String[0]));
  }
}
