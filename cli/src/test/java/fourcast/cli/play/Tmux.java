package fourcast.cli.play;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import fourcast.cli.Main;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A real terminal of 80 by 24, with a shell in which {@code fourcast} runs on a scratch home. */
final class Tmux {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Path folder;

  /** Skips the calling test where there is no tmux. */
  Tmux(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    String launcher =
        """
        #!/bin/sh
        echo $$ >'%1$s/pid'
        exec '%2$s/bin/java' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfourcast.terminals=012 \\
          -Dfourcast.locale=UTF-8 '-Dfourcast.models=%3$s' -cp '%4$s' %5$s "$@" --home '%1$s/home'
        """
            .formatted(
                folder,
                System.getProperty("java.home"),
                System.getProperty("fourcast.models"),
                System.getProperty("java.class.path"),
                Main.class.getName());
    Files.writeString(folder.resolve("fourcast"), launcher).toFile().setExecutable(true);
    try {
      run(
          "new-session",
          "-d",
          "-x80",
          "-y24",
          "env",
          "PS1=$ ",
          "ENV=",
          "NO_COLOR=",
          "PATH=" + folder + ":" + System.getenv("PATH"),
          "sh",
          "-i");
    } catch (IOException e) {
      abort("no tmux");
    }
  }

  void enter(String line) throws IOException, InterruptedException {
    press(line, "Enter");
  }

  /** Each is text, or a key's name in tmux, such as "Left" or "C-c". */
  void press(String... keys) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("send-keys"));
    command.addAll(List.of(keys));
    run(command.toArray(new String[0]));
  }

  void resize(int columns, int rows) throws IOException, InterruptedException {
    run("resize-window", "-x" + columns, "-y" + rows);
  }

  /** The screen, once it shows the text. */
  String await(String text) throws IOException, InterruptedException {
    return await(text, screen -> screen.contains(text));
  }

  /** The screen, once the shell's prompt is its last line. */
  String awaitShell() throws IOException, InterruptedException {
    return await("the shell", screen -> screen.stripTrailing().endsWith("$"));
  }

  /** Whether the cursor shows, and the terminal edits and echoes lines. */
  boolean isRestored() throws IOException, InterruptedException {
    String device = run("display-message", "-p", "#{pane_tty}").strip();
    String modes = output(new ProcessBuilder("stty", "-a").redirectInput(Path.of(device).toFile()));
    return List.of(modes.split("\\s+")).containsAll(List.of("icanon", "echo"))
        && run("display-message", "-p", "#{cursor_flag}").strip().equals("1");
  }

  /** The Fourcast that was started last. */
  ProcessHandle process() throws IOException {
    return ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid")).strip()))
        .orElseThrow();
  }

  /** Closes the terminal, as closing its window would. */
  void hangUp() throws IOException, InterruptedException {
    run("kill-server");
  }

  private String await(String what, Predicate<String> ready)
      throws IOException, InterruptedException {
    long started = System.nanoTime();
    String screen = run("capture-pane", "-p");
    while (!ready.test(screen)) {
      if (System.nanoTime() - started > PATIENCE.toNanos()) {
        fail("waited in vain for " + what + ":\n" + screen);
      }
      Thread.sleep(100);
      screen = run("capture-pane", "-p");
    }
    return screen;
  }

  private String run(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of("tmux", "-u", "-f", "/dev/null", "-S", folder.resolve("socket").toString()));
    command.addAll(List.of(arguments));
    return output(new ProcessBuilder(command));
  }

  private static String output(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.redirectErrorStream(true).start();
    String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return text;
  }
}
