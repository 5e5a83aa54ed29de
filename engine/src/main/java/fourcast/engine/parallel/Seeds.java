package fourcast.engine.parallel;

import java.util.SplittableRandom;

/** A generator for each numbered job, so that its chances do not depend on which thread runs it. */
public final class Seeds {
  private Seeds() {}

  public static SplittableRandom forJob(long seed, long job) {
    // Mixed first: otherwise job 1 of seed 1 would be job 0 of seed 2.
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + job).split();
  }
}
