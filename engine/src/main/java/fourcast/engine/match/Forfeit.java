package fourcast.engine.match;

/** A seat could not move after {@code ply} moves, and lost for it. */
public record Forfeit(int seat, int ply, String reason) {}
