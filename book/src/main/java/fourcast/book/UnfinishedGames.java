package fourcast.book;

import fourcast.book.store.IndexedLog;
import fourcast.book.store.Indexer;
import fourcast.book.store.Key;
import fourcast.book.store.Key.Kind;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Adds to the index of games what taking one up again needs: which can be, newest first. */
final class UnfinishedGames implements Indexer {
  private final Indexer games;

  UnfinishedGames(Indexer games) {
    this.games = games;
  }

  @Override
  public void index(ByteBuffer record, long offset, Entries entries) {
    games.index(record, offset, entries);
    // Decoding again only what was played here keeps an import as fast as it is.
    if (GameCodec.isPlayed(record)) {
      StoredGame stored = GameCodec.decode(record);
      if (!stored.game().isFinished()) {
        entries.add(key(stored.number()), 0, offset);
      }
    }
  }

  @Override
  public long replaced(ByteBuffer record) {
    return GameCodec.replaced(record);
  }

  @Override
  public int version() {
    return games.version();
  }

  /** Where the log has the newest so many, newest first. */
  static List<Long> offsets(IndexedLog.View index, int most) {
    Set<Long> takenUp = index.voidOffsets();
    List<Long> offsets = new ArrayList<>();
    index.walk(
        key(Integer.MAX_VALUE).high(),
        key(0).high(),
        (key, slots) -> {
          if (offsets.size() < most && !takenUp.contains(slots[0])) {
            offsets.add(slots[0]);
          }
          return offsets.size() < most;
        });
    return offsets;
  }

  /** Where the log has this game, or 0 if it can no longer be taken up. Its names may be gone. */
  static long offsetOf(StoredGame unfinished, IndexedLog.View index, IndexedLog log) {
    long offset = index.get(key(unfinished.number()))[0];
    boolean stands =
        index.get(Kind.VOID.key(offset))[0] == 0
            && log.recordAt(offset, GameCodec::decode)
                .map(StoredGame::game)
                .filter(game -> game.position().equals(unfinished.game().position()))
                .isPresent();
    return stands ? offset : 0;
  }

  private static Key key(long number) {
    return Kind.UNFINISHED_GAME.key(Integer.MAX_VALUE - number);
  }
}
