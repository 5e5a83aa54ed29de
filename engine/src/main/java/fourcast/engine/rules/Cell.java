package fourcast.engine.rules;

/** A place on the board. Row 0 is the bottom. */
public record Cell(int column, int row) {}
