package fourcast.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void aTerminalsLineIsErasedBeforeAResult() throws InterruptedException {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    Environment terminal = new Environment(Map.of(), "012", true);
    Console console = new Console(InputStream.nullInputStream(), screen, screen, terminal);
    Semaphore asked = new Semaphore(0);
    try (Progress unused =
        Progress.start(
            console,
            elapsed -> {
              asked.release();
              return "working";
            })) {
      asked.acquire(2);
      console.println("result");
    }
    assertThat(screen.toString(StandardCharsets.UTF_8)).contains("working", "\r\033[Kresult\n");
  }

  @Test
  void estimatesTheTimeLeft() {
    assertThat(Progress.count(1000, 4000, "games", Duration.ofSeconds(25)))
        .isEqualTo("1,000 of 4,000 games, 1:15 left");
    assertThat(Progress.clock(Duration.ofSeconds(7265))).isEqualTo("2:01:05");
  }
}
