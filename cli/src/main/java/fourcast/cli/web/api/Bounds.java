package fourcast.cli.web.api;

import java.time.Duration;

/**
 * What browsers may ask of the server.
 *
 * @param games held open at once
 * @param idle how long a game stays open without a request
 * @param jobs analyses, hints, reviews and puzzles that run at once
 * @param jobTime how long one of them may take
 */
public record Bounds(int games, Duration idle, int jobs, Duration jobTime) {
  public static final Bounds USUAL =
      new Bounds(32, Duration.ofMinutes(30), 16, Duration.ofSeconds(30));
}
