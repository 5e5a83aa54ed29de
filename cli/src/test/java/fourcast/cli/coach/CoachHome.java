package fourcast.cli.coach;

import fourcast.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A scratch home, and games to put in it. */
abstract class CoachHome {
  /** Yellow's one mistake is move 4, where columns 2 and 5 win and all others lose. */
  static final String OPEN_THREE = "4433526";

  /** Yellow's one mistake is move 6, where only column 1 blocks. */
  static final String MISSED_BLOCK = "1212131";

  @TempDir Path home;
  Cli cli;

  @BeforeEach
  void start() {
    cli = new Cli(home);
  }

  /** The names are those of the seats, with semicolons between them. */
  void store(String moves, String names, String options) {
    String header = "moves";
    for (int seat = 1; seat <= names.split(";", -1).length; seat++) {
      header += ";player" + seat;
    }
    cli.pipe(header + "\n" + moves + ";" + names + "\n", ("games import - " + options).split(" +"))
        .ok();
  }
}
