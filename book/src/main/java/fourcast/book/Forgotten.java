package fourcast.book;

/**
 * What forgetting a person changed.
 *
 * @param played the games played here that are anonymous now
 * @param imported likewise, the imported ones
 * @param damagedSpans the unreadable parts of the log, deleted since any may have held the name
 */
public record Forgotten(long played, long imported, int damagedSpans) {}
