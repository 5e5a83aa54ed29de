package fourcast.engine.search;

/**
 * The best move that a search found.
 *
 * @param score on the scale of {@link Score}
 * @param depth the deepest pass that was completed
 * @param isProven whether the score is a certain win, draw or loss
 */
public record SearchResult(int column, int score, int depth, long nodes, boolean isProven) {}
