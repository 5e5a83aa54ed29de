package fourcast.cli.opponent;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.GameRecord;
import fourcast.book.Library;
import fourcast.book.Seat;
import fourcast.engine.rules.Rules;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The people who have games in a library, those with the most first. */
public final class People {
  private final List<Results> all;

  /** Reads every game, and counts those under the wanted rules. */
  public People(Library library, Predicate<Rules> wanted) {
    Map<String, Results> byName = new TreeMap<>();
    library.forEachGame(
        stored -> {
          if (wanted.test(stored.game().position().rules())) {
            count(stored.game(), byName);
          }
        });
    all =
        byName.values().stream()
            .sorted(Comparator.comparingLong(Results::games).reversed())
            .toList();
  }

  /** Writes the first so many as an array. */
  public void write(JsonGenerator json, int most) throws IOException {
    json.writeStartArray();
    for (Results person : all.subList(0, Math.min(most, all.size()))) {
      json.writeStartObject();
      person.writeFields(json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  List<Results> all() {
    return all;
  }

  private static void count(GameRecord game, Map<String, Results> byName) {
    Set<String> counted = new HashSet<>();
    for (Seat seat : game.seats()) {
      String key = seat.foldedName();
      if (seat.isPerson() && counted.add(key)) {
        byName.computeIfAbsent(key, unused -> new Results(seat)).add(game);
      }
    }
  }
}
