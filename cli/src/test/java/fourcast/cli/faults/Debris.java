package fourcast.cli.faults;

import fourcast.book.Library;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The half-done work that a home shows: evidence of where a kill landed, apart from any sample. */
final class Debris {
  private Debris() {}

  static List<String> in(Path home) {
    List<String> kinds = new ArrayList<>();
    Set<String> starts = new HashSet<>();
    long indexed = 0;
    for (Path file : Homes.files(home)) {
      String name = file.getFileName().toString();
      if (name.equals("segment.tmp")) {
        kinds.add("half a segment");
      } else if (name.endsWith(".tmp")) {
        kinds.add(name.contains(".log.") ? "half a new log" : "half a sealed file");
      } else if (name.equals("checkpoint")) {
        kinds.add("a checkpoint");
      } else if (name.endsWith(".mapdb") && file.toString().contains("games-v")) {
        indexed = Math.max(indexed, Long.parseLong(name.split("-", -1)[1]));
        if (!starts.add(name.split("-", -1)[0])) {
          kinds.add("a merged segment beside its sources");
        }
      }
    }
    if (indexed < home.resolve("games.log").toFile().length()) {
      kinds.add("a book behind its log");
    }
    try (Library library = Library.open(home, notice -> {})) {
      if (!library.checkGames().problems().isEmpty()) {
        kinds.add("a torn record");
      }
    }
    return kinds;
  }
}
