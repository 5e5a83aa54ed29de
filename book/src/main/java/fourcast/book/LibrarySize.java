package fourcast.book;

/**
 * What the library holds, under all rules.
 *
 * @param unfinished those of the played and imported games that have no result
 * @param positions different ones, in played and imported games; mirror images are one
 */
public record LibrarySize(
    long played,
    long imported,
    long unfinished,
    long positions,
    long selfPlay,
    long logBytes,
    long bookBytes) {
  public long games() {
    return played + imported;
  }
}
