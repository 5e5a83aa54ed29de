package fourcast.learner.training;

import java.time.Duration;

/** When a run ends: after so many games or so much time, whichever is first. */
public record Budget(long games, long millis) {
  public static Budget ofGames(long games) {
    return new Budget(games, Long.MAX_VALUE);
  }

  public static Budget ofTime(Duration time) {
    return new Budget(Long.MAX_VALUE, time.toMillis());
  }

  /** The share that is used up. The clock has no part in a budget of games, so its run repeats. */
  public double spent(long gamesPlayed, long millisUsed) {
    return games == Long.MAX_VALUE ? (double) millisUsed / millis : (double) gamesPlayed / games;
  }
}
