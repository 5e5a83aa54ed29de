package fourcast.book;

/**
 * How one person's games ended. Each counts once, from the first seat that they had in it.
 *
 * @param name as it is spelled in their first game
 */
public record PersonResults(String name, Counts counts) {}
