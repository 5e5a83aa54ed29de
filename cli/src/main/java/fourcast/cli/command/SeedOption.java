package fourcast.cli.command;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of a command that uses chance. */
public final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 801,
      description = "Make the random choices repeatable.")
  private @Nullable Long seed;

  /** The seed given, or else one drawn once for this run. */
  public long seed() {
    if (seed == null) {
      seed = new SplittableRandom().nextLong(1_000_000_000L);
    }
    return seed;
  }

  /** A new generator that starts from the seed. */
  public SplittableRandom random() {
    return new SplittableRandom(seed());
  }
}
