package fourcast.engine.match;

/**
 * One entrant's results so far.
 *
 * @param points 1 for a win; a draw shares 1 among the sides
 */
public record Standing(int wins, int draws, int losses, double points) {
  static final Standing NONE = new Standing(0, 0, 0, 0);

  public int games() {
    return wins + draws + losses;
  }

  /** Points per game. */
  public Interval score() {
    return Interval.of(points, games());
  }

  /** The share of the games that it won. */
  public Interval winShare() {
    return Interval.of(wins, games());
  }

  Standing plus(Standing other) {
    return new Standing(
        wins + other.wins, draws + other.draws, losses + other.losses, points + other.points);
  }
}
