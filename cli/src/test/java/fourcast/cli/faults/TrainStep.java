package fourcast.cli.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import fourcast.book.Library;
import fourcast.learner.model.ModelFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A short run on 4x4, or the rest of one.
 *
 * @param earlierGames the games of self-play that the home has when it starts
 */
record TrainStep(Path home, long seed, boolean resumes, long earlierGames) implements Step {
  static final int GAMES = 32;

  static long selfPlayIn(Path home) {
    try (Library library = Library.open(home, notice -> {})) {
      return library.size().selfPlay();
    }
  }

  @Override
  public List<String> args() {
    String start = " --from-nothing --width=64 --nodes=10 --batch=64 --games=" + GAMES;
    String run = resumes ? " --resume" : start + " --seed=" + seed;
    List<String> args =
        new ArrayList<>(Step.of("train --json --size=4x4 --threads=1" + run).args());
    // Without a destination, a long match would follow that so small a run never wins.
    args.add("--out=" + home.resolve("new.model"));
    return args;
  }

  @Override
  public void checkFiles(Path home, boolean reported) {
    for (Path file : Homes.files(home)) {
      if (file.toString().endsWith(".model")) {
        assertThatNoException().isThrownBy(() -> ModelFile.read(file));
      }
    }
    // A run drops the games in which there was nothing to learn, and stores the rest last of all.
    assertThat(selfPlayIn(home) - earlierGames)
        .as("the run's games in the book")
        .isBetween(0L, (long) GAMES);
  }

  @Override
  public Step retry(Path home) {
    return Files.exists(home.resolve("training/4x4/checkpoint"))
        ? new TrainStep(home, seed, true, earlierGames)
        : Step.of("model show --json");
  }
}
