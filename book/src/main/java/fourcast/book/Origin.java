package fourcast.book;

/** How a game came into the library. */
public enum Origin {
  PLAYED,
  IMPORTED,
  /** Stored and counted apart from the others. */
  SELF_PLAY
}
