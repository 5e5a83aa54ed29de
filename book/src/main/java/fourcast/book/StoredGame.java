package fourcast.book;

/**
 * A game in the library.
 *
 * @param number from 1, in the order of arrival
 */
public record StoredGame(long number, GameRecord game) {
  /** What users call it: "g17". The letter keeps it apart from a list of digits. */
  public String id() {
    return "g" + number;
  }
}
