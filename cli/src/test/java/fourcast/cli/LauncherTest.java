package fourcast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a mock checkout, with scripts in place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String MAVEN =
      """
      cat; echo build noise; echo run >>"$CHECKOUT/maven-runs"
      [ ! -f "$CHECKOUT/broken" ] || exit 1
      for module in engine book learner cli; do
        mkdir -p "$CHECKOUT/$module/target/quick"
        : >"$CHECKOUT/$module/target/quick/fourcast-$module-1.jar"
      done
      printf %s "$CHECKOUT/pom.xml" >"$CHECKOUT/cli/target/quick/libraries"
      """;
  private static final String JAVA =
      """
      case $* in *fourcast.cli.Main*) printf '%s\\n' "$@"; cat; exit 7 ;; esac
      """;

  @TempDir private Path folder;
  private Path checkout;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = folder.resolve("a checkout");
    write(checkout.resolve("pom.xml"), "");
    write(checkout.resolve("cli/pom.xml"), "");
    write(checkout.resolve("cli/src/main/Source.java"), "");
    Path launcher = Path.of(System.getProperty("fourcast.root"), "fourcast");
    write(checkout.resolve("fourcast"), Files.readString(launcher));
    write(folder.resolve("jdk/bin/mvn"), "#!/bin/sh\n" + MAVEN);
    write(folder.resolve("jdk/bin/java"), "#!/bin/sh\n" + JAVA);
    write(folder.resolve("jdk/bin/javac"), "");
    write(folder.resolve("jdk/release"), "JAVA_VERSION=\"17.0.1\"\n");
    write(folder.resolve("input"), "typed\n");
    Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/fourcast"));
  }

  @Test
  void buildsQuietlyThenPassesOnArgumentsInputAndStatus() throws Exception {
    Cli.Result result = finish(start("play", "two words", "*"));
    assertThat(result.status()).as(result.err()).isEqualTo(7);
    assertThat(result.out()).endsWith("Main\nplay\ntwo words\n*\ntyped\n").doesNotContain("noise");
    assertThat(result.out()).contains("jdk.incubator.vector", "a checkout/models\n");
    assertThat(finish(start("solve")).out()).doesNotContain("jdk.incubator.vector");
  }

  @Test
  void buildsOnceForManyStartsAndAgainAfterAnEdit() throws Exception {
    for (Process process : List.of(start(), start(), start())) {
      assertThat(finish(process).status()).isEqualTo(7);
    }
    assertThat(finish(start()).err()).isEmpty();
    assertThat(Files.readAllLines(checkout.resolve("maven-runs"))).hasSize(1);

    FileTime later = FileTime.from(Instant.now().plusSeconds(5));
    Files.setLastModifiedTime(checkout.resolve("cli/src/main/Source.java"), later);
    assertThat(finish(start()).status()).isEqualTo(7);
    assertThat(Files.readAllLines(checkout.resolve("maven-runs"))).hasSize(2);
  }

  @Test
  void aFailedBuildShowsItsLogAndIsTriedAgain() throws Exception {
    write(checkout.resolve("broken"), "");
    Cli.Result failed = finish(start());
    assertThat(failed.status()).isOne();
    assertThat(failed.out()).isEmpty();
    assertThat(failed.err()).contains("build noise", "the build failed");
    Files.delete(checkout.resolve("broken"));
    assertThat(finish(start()).status()).isEqualTo(7);
  }

  @Test
  void saysWhatIsWrongWithTheJdk() throws Exception {
    write(folder.resolve("jdk/release"), "JAVA_VERSION=\"1.8.0_402\"\n");
    assertThat(finish(start()).err()).contains("Java 1.8.0_402 is too old");
    Files.delete(folder.resolve("jdk/bin/java"));
    assertThat(finish(start()).err()).contains("has no bin/java");
  }

  private Process start(String... arguments) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("sh", "link").directory(folder.toFile());
    builder.command().addAll(List.of(arguments));
    builder.environment().put("CHECKOUT", checkout.toString());
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.environment().put("PATH", folder.resolve("jdk/bin") + ":" + System.getenv("PATH"));
    return builder.redirectInput(folder.resolve("input").toFile()).start();
  }

  private static Cli.Result finish(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Cli.Result(process.waitFor(), out, err);
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
  }
}
