package fourcast.book;

import fourcast.book.store.Hash;
import fourcast.book.store.IndexedLog;
import fourcast.book.store.Indexer;
import fourcast.book.store.Key;
import fourcast.book.store.Key.Kind;
import fourcast.book.store.PositionCodec;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds a person's games without reading the log: their entries are neighbours, newest first. */
final class PersonIndex {
  /** The bits of a key's high half that count a game's number down. */
  private static final long NUMBER = Integer.MAX_VALUE;

  private static final int OFFSET_SLOT = 0;
  private static final int RULES_SLOT = 1;

  private PersonIndex() {}

  static void add(StoredGame stored, long offset, Indexer.Entries entries) {
    for (Seat seat : stored.game().seats()) {
      if (seat.isPerson()) {
        Key key = key(GameIndexer.person(seat), stored.number());
        entries.add(key, OFFSET_SLOT, offset);
        entries.add(key, RULES_SLOT, PositionCodec.pack(stored.game().position().rules()));
      }
    }
  }

  /** Where the log has the person's newest games under the wanted rules, oldest first. */
  static List<Long> offsets(IndexedLog.View index, Seat person, Predicate<Rules> wanted, int most) {
    Set<Long> replaced = index.voidOffsets();
    Key first = key(GameIndexer.person(person), NUMBER);
    List<Long> offsets = new ArrayList<>();
    index.walk(
        first.high(),
        first.high() | NUMBER,
        (key, slots) -> {
          if (offsets.size() < most
              && key.low() == first.low()
              && !replaced.contains(slots[OFFSET_SLOT])
              && wanted.test(PositionCodec.unpack((int) slots[RULES_SLOT]))) {
            offsets.add(slots[OFFSET_SLOT]);
          }
          return offsets.size() < most;
        });
    Collections.reverse(offsets);
    return offsets;
  }

  /** Whether any record has the person, be it one that another has replaced. */
  static boolean knows(IndexedLog.View index, Seat person) {
    Key first = key(GameIndexer.person(person), NUMBER);
    boolean[] found = {false};
    index.walk(
        first.high(),
        first.high() | NUMBER,
        (key, slots) -> {
          found[0] = key.low() == first.low();
          return !found[0];
        });
    return found[0];
  }

  private static Key key(Hash person, long number) {
    Key whole = Kind.GAME_OF_PERSON.key(person);
    return new Key((whole.high() & ~NUMBER) | (NUMBER - number), whole.low());
  }
}
