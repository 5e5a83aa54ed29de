package fourcast.engine.search;

/**
 * The best move that a search found.
 *
 * @param score on the scale of {@link Score}
 * @param depth the deepest pass that was completed
 */
public record SearchResult(int column, int score, int depth, long nodes) {}
