package fourcast.learner.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.Term;
import fourcast.engine.rules.Rules;
import fourcast.learner.model.Layer;
import fourcast.learner.model.Model;
import fourcast.learner.model.ModelFile;
import fourcast.learner.model.Scope;
import fourcast.learner.selfplay.SelfPlaySettings;
import fourcast.learner.strength.Duel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingRunTest {
  private static final Rules RULES = Rules.STANDARD;

  @TempDir Path home;

  @Test
  void learnsToBeatTheHandWeightsWithoutTheConstantTerm() throws Exception {
    try (RunFolder folder = new RunFolder(home, RULES)) {
      TrainingRun run =
          TrainingRun.begin(folder, untrained(), settings(0.004), Budget.ofGames(4000));
      assertThat(run.run(List.of(), 2)).isEqualTo(TrainingRun.End.FINISHED);
      Model model = run.model();
      assertThat(model.experience().games()).isEqualTo(4000);
      assertThat(new Duel(RULES, model, Evaluation.HAND, 1).score(400, 2)).isGreaterThan(0.56);
      assertThat(model.correctingOnly(EnumSet.of(Term.CONSTANT)).layers().get(2).weights())
          .containsOnly(0f);
      assertThat(run.latest().distinctOpenings()).isGreaterThan(0.5);
    }
  }

  @Test
  void neitherACheckpointNorTheThreadCountChangesTheModel() throws Exception {
    Checkpoint straight = new Checkpoint(settings(0.004), Budget.ofGames(1000), untrained());
    advance(straight, 5, 1);
    Checkpoint before = new Checkpoint(settings(0.004), Budget.ofGames(1000), untrained());
    advance(before, 3, 2);
    before.write(home.resolve("checkpoint"));
    Checkpoint resumed = Checkpoint.read(home.resolve("checkpoint"));
    advance(resumed, 2, 3);
    assertThat(resumed.samples).isPositive();
    assertThat(ModelFile.encode(resumed.model)).isEqualTo(ModelFile.encode(straight.model));
  }

  @Test
  void aDivergingRunStopsAndKeepsTheLastGoodModel() throws Exception {
    try (RunFolder folder = new RunFolder(home, RULES)) {
      TrainingRun run =
          TrainingRun.begin(folder, untrained(), settings(1000), Budget.ofGames(5000));
      assertThat(run.run(List.of(), 2)).isEqualTo(TrainingRun.End.DIVERGED);
      List<Layer> kept = ModelFile.read(folder.model()).layers();
      assertThat(kept.get(0).weights()).isEqualTo(untrained().layers().get(0).weights());
    }
  }

  @Test
  void oneRunHoldsTheFolder() throws IOException {
    try (RunFolder unused = new RunFolder(home, RULES)) {
      assertThatThrownBy(() -> new RunFolder(home, RULES))
          .hasMessageContaining("another training run");
    }
  }

  private static void advance(Checkpoint state, int count, int threads)
      throws InterruptedException {
    try (Rounds rounds = new Rounds(state, List.of(), threads)) {
      for (int i = 0; i < count; i++) {
        assertThat(rounds.advance(Long.MAX_VALUE)).isTrue();
      }
    }
  }

  private static Model untrained() {
    return Model.untrained(Scope.of(RULES), 64, 1);
  }

  private static TrainingSettings settings(double rate) {
    return new TrainingSettings(
        1,
        new SelfPlaySettings(50, 10, 0.2, 0.7, 24),
        512,
        rate,
        4,
        EnumSet.complementOf(EnumSet.of(Term.CONSTANT)));
  }
}
