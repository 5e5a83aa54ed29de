package fourcast.book.store;

/**
 * The name of an entry in an index: a kind in the top byte, then 120 bits. An entry holds {@link
 * #SLOTS} numbers. Only a count that is being taken back is negative.
 */
public record Key(long high, long low) implements Comparable<Key> {
  public static final int SLOTS = 4;

  private static final int KIND_SHIFT = 56;

  /** What an entry is about. The order is part of the segment format. */
  public enum Kind {
    POSITION(true),
    POSITION_BY_PERSON(true),
    POSITION_AGAINST_PERSON(true),
    GAMES_ALIKE(true),
    TOTALS(true),
    GAME_OFFSET(false),
    LAST_GAME(false),
    SCORE(false),
    GAME_OF_PERSON(false),
    UNFINISHED_GAME(false),
    VOID(false),
    RESULTS_OF_PERSON(true),
    FIRST_GAME_OF_PERSON(false);

    private static final Kind[] ALL = values();

    /** Whether two entries of one key add up. Otherwise the larger numbers stand. */
    private final boolean adds;

    Kind(boolean adds) {
      this.adds = adds;
    }

    public Key key(Hash hash) {
      return new Key(prefix() | hash.high() >>> (Long.SIZE - KIND_SHIFT), hash.low());
    }

    /** Keys of neighbouring numbers are neighbours in a segment. */
    public Key key(long number) {
      return new Key(prefix() | number, 0);
    }

    @SuppressWarnings("EnumOrdinal")
    long prefix() {
      return (long) ordinal() << KIND_SHIFT;
    }

    static boolean isKnown(long high) {
      return high >>> KIND_SHIFT < ALL.length;
    }

    static Kind of(long high) {
      return ALL[(int) (high >>> KIND_SHIFT)];
    }

    /** A replaced game stays known, so that importing an older export does not bring it back. */
    boolean isTakenBack() {
      return adds && this != GAMES_ALIKE;
    }

    long combine(long one, long other) {
      return adds ? one + other : Math.max(one, other);
    }
  }

  @Override
  public int compareTo(Key other) {
    return compare(high, low, other.high, other.low);
  }

  static int compare(long high, long low, long otherHigh, long otherLow) {
    return high != otherHigh ? Long.compare(high, otherHigh) : Long.compare(low, otherLow);
  }
}
