package fourcast.cli.command;

import fourcast.cli.terminal.Environment;
import fourcast.engine.rules.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where Fourcast's files are. */
final class Folders {
  private Folders() {}

  static Path models() {
    return Path.of(System.getProperty("fourcast.models", "models"));
  }

  static Path home(@Nullable Path chosen, Environment environment) {
    if (chosen != null && chosen.toString().isEmpty()) {
      throw new BadInputException("--home needs a folder");
    }
    Path home = chosen != null ? chosen : defaultHome(environment);
    if (Files.isRegularFile(home)) {
      throw new BadInputException("the home " + home + " is a file, not a folder");
    }
    return home;
  }

  private static Path defaultHome(Environment environment) {
    String named = environment.variable("FOURCAST_HOME", "");
    if (!named.isEmpty()) {
      return Path.of(named);
    }
    String user = environment.variable("HOME", System.getProperty("user.home"));
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      return Path.of(environment.variable("APPDATA", user), "fourcast");
    } else if (system.startsWith("Mac")) {
      return Path.of(user, "Library", "Application Support", "fourcast");
    }
    return Path.of(environment.variable("XDG_DATA_HOME", user + "/.local/share"), "fourcast");
  }
}
