package fourcast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How an archive's launcher keeps class data, with a script in place of Java. */
@DisabledOnOs(OS.WINDOWS)
class ClassDataTest {
  private static final String OPTION = "-XX:SharedArchiveFile=";

  @TempDir private Path folder;
  private MockMachine machine;

  @BeforeEach
  void unpack() throws IOException {
    machine = new MockMachine(folder);
    machine.install("distribution/bin/fourcast", "an archive/bin/fourcast", "an archive/lib");
    machine.write("an archive/lib/fourcast.jar", "");
    machine.write("an archive/lib/library.jar", "");
  }

  @Test
  void isMadeOnceForManyStartsInTheUsersCache() throws Exception {
    for (Process process : List.of(machine.start(), machine.start(), machine.start())) {
      Cli.Result result = MockMachine.finish(process);
      assertThat(result.status()).isEqualTo(7);
      assertThat(result.err()).isEqualTo("from the JVM\n");
    }
    assertThat(classes()).startsWith(folder.resolve(".cache/fourcast"));
    assertThat(machine.count("dumps")).isOne();
  }

  @Test
  void anotherLibraryOrJdkGetsItsOwn() throws Exception {
    Path first = classes();
    machine.write("an archive/lib/library.jar", "changed");
    Path second = classes();
    machine.write("jdk/release", "JAVA_VERSION=\"25\"\n");
    assertThat(List.of(first, second, classes())).doesNotHaveDuplicates();
  }

  @Test
  void whatACleanerTookIsMadeAgain() throws Exception {
    Path link = classes().resolveSibling("lib/library.jar");
    Files.delete(link);
    classes();
    assertThat(link).exists();
  }

  @Test
  void aKilledLaunchersLockExpires() throws Exception {
    Path classes = classes();
    Files.delete(classes);
    Path lock = Files.createDirectory(classes.resolveSibling("work"));
    assertRunsWithout();
    Files.setLastModifiedTime(lock, FileTime.from(Instant.now().minus(Duration.ofHours(1))));
    assertThat(classes()).isEqualTo(classes);
  }

  @Test
  void anUnusedOneIsRemoved() throws Exception {
    Path old = classes();
    FileTime longAgo = FileTime.from(Instant.now().minus(Duration.ofDays(40)));
    Files.setAttribute(old, "lastAccessTime", longAgo);
    machine.write("an archive/lib/fourcast.jar", "newer");
    assertThat(classes()).exists();
    assertThat(old.getParent()).doesNotExist();
  }

  @Test
  void aFailedDumpIsNotTriedAgain() throws Exception {
    machine.write("no-dump", "");
    assertRunsWithout();
    assertRunsWithout();
    assertThat(machine.count("dumps")).isOne();
  }

  @Test
  void runsWithoutACache() throws Exception {
    machine.set("HOME", "");
    assertRunsWithout();
    for (String cache : List.of("off", folder.resolve("input/not a folder").toString())) {
      machine.set("FOURCAST_CACHE", cache);
      assertRunsWithout();
    }
  }

  private void assertRunsWithout() throws Exception {
    Cli.Result result = machine.run();
    assertThat(result.err()).isEqualTo("from the JVM\n");
    assertThat(result.out()).contains("an archive/lib/fourcast.jar").doesNotContain(OPTION);
  }

  private Path classes() throws Exception {
    List<String> given =
        machine.run().out().lines().filter(line -> line.startsWith(OPTION)).toList();
    assertThat(given).hasSize(1);
    return Path.of(given.get(0).substring(OPTION.length()));
  }
}
