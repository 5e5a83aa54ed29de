package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import java.util.List;

/** One way in which a JSON object can hold a game. */
interface JsonLayout {
  /** The keys that it reads, at any depth. What stands under other keys is never held in memory. */
  List<String> keys();

  boolean recognises(JsonValue object);

  /** The game, or a {@code BadInputException} with the cause. */
  GameRecord read(JsonValue object, FileDefaults defaults);
}
