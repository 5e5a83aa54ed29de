package fourcast.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The examples in every command's help. They are in examples.txt, under each command's name. */
final class Examples {
  private final List<String> lines;

  Examples() {
    try (InputStream in = Examples.class.getResourceAsStream("examples.txt")) {
      byte[] text = Objects.requireNonNull(in).readAllBytes();
      lines = new String(text, StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The indented lines of a command such as "fourcast book query". */
  List<String> of(String command) {
    return lines.stream()
        .dropWhile(line -> !line.equals(command + ":"))
        .skip(1)
        .takeWhile(line -> line.startsWith(" "))
        .toList();
  }

  void addTo(UsageMessageSpec help, String command) {
    List<String> examples = of(command);
    if (!examples.isEmpty()) {
      List<String> footer = new ArrayList<>();
      // As one paragraph, since picocli would break each of its lines again.
      if (help.footer().length > 0) {
        footer.add(String.join(" ", help.footer()));
      }
      footer.add("%nExamples:");
      examples.forEach(line -> footer.add(line.replace("%", "%%")));
      help.footer(footer.toArray(new String[0]));
    }
  }
}
