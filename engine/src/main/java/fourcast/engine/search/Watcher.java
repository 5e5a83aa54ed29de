package fourcast.engine.search;

/** Follows a search, on the search's thread, and may end it early. */
public interface Watcher {
  Watcher NONE = new Watcher() {};

  /**
   * Asked every few nodes, so it should only read a flag that another thread may set. Once it says
   * yes, the search gives the best move that it has so far.
   */
  default boolean wantsStop() {
    return false;
  }

  /** Hears what the search would answer now, each time that it has finished a depth. */
  default void depthDone(SearchResult soFar) {}
}
