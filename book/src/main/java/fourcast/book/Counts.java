package fourcast.book;

/** The games that reached a position, and how they ended for the seat that moved into it. */
public record Counts(long wins, long draws, long losses, long unfinished) {
  public static final Counts NONE = new Counts(0, 0, 0, 0);

  public long games() {
    return finished() + unfinished;
  }

  public long finished() {
    return wins + draws + losses;
  }
}
