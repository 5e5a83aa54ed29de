package fourcast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.book.Library;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process can show. */
@DisabledOnOs(OS.WINDOWS)
class ProcessTest {
  @TempDir private Path folder;

  @Test
  void playingAndAskingTheBookLoadNoNd4j() throws Exception {
    for (String command : List.of("play --level 1", "book query 4")) {
      Process process = start(command);
      try (Writer input = process.outputWriter(StandardCharsets.UTF_8)) {
        input.write("4\n");
      }
      process.getInputStream().readAllBytes();
      assertThat(process.waitFor()).as(errors()).isZero();
      assertThat(Files.readString(folder.resolve("classes")))
          .contains(" fourcast.book.Library ")
          .doesNotContain(" org.nd4j.", " org.deeplearning4j.", " org.bytedeco.");
    }
  }

  @Test
  void aSignalSavesTheGameOnce() throws Exception {
    Process process = start("play --json --seat human --seat greedy");
    try (Writer input = process.outputWriter(StandardCharsets.UTF_8);
        BufferedReader events = process.inputReader(StandardCharsets.UTF_8)) {
      input.write("4\n");
      input.flush();
      for (String event : List.of("turn", "move", "move", "turn")) {
        assertThat(events.readLine()).contains(event);
      }
      process.toHandle().destroy();
      assertThat(events.readLine()).contains("quit");
      assertThat(process.waitFor()).isEqualTo(143);
    }
    try (Library library = Library.open(folder.resolve("home"), notice -> {})) {
      assertThat(library.lastNumber()).isOne();
      assertThat(library.game(1).orElseThrow().game().position().ply()).isEqualTo(2);
    }
  }

  @Test
  void messagesReachStandardErrorWithoutTheIncubatorWarning() throws Exception {
    assertThat(start("perft 1 8").waitFor()).isEqualTo(2);
    assertThat(errors()).isEqualTo("error: move 1: there is no column 8: columns are 1 to 7\n");
  }

  /** Starts Fourcast as the launcher does, with its real standard error on descriptor 3. */
  private Process start(String arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                "-c",
                "exec \"$0\" \"$@\" 3>&2 2>/dev/null",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "-Dfourcast.stderr=3",
                "-Dfourcast.models=" + System.getProperty("fourcast.models"),
                "-Xlog:class+load:file=" + folder.resolve("classes"),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--home=" + folder.resolve("home")));
    command.addAll(List.of(arguments.split(" ")));
    return new ProcessBuilder(command).redirectError(folder.resolve("errors").toFile()).start();
  }

  private String errors() throws IOException {
    return Files.readString(folder.resolve("errors"));
  }
}
