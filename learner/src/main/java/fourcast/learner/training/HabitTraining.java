package fourcast.learner.training;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.Term;
import fourcast.engine.parallel.InOrder;
import fourcast.engine.parallel.Seeds;
import fourcast.engine.rules.Rules;
import fourcast.learner.adapt.HabitEvaluation;
import fourcast.learner.adapt.Resources;
import fourcast.learner.adapt.Sparring;
import fourcast.learner.model.Model;
import fourcast.learner.selfplay.ReplayBuffer;
import java.util.EnumSet;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;

/** Trains the network of habits on games against flawed programs. A seed repeats the run. */
public final class HabitTraining {
  private static final int WIDTH = 64;
  private static final int BATCH = 2048;
  private static final double LEARNING_RATE = 0.002;

  /** Strong, because one game's result says little about each of its positions. */
  private static final double WEIGHT_DECAY = 0.3;

  private static final int SERIES_PER_ROUND = 128;
  private static final int ROUNDS_PER_COLLECTION = 25;
  private static final int BUFFER_GAMES = 300_000;

  /** A game has one result for all its positions, so it is soon learned by heart. */
  private static final int SAMPLES_PER_GAME = 16;

  private HabitTraining() {}

  /** Plays about so many games with the base evaluation; {@code progress} hears their count. */
  public static Model train(
      Rules rules, Evaluation base, int games, long seed, int threads, LongConsumer progress) {
    Model model = Model.untrained(rules, HabitEvaluation.INPUTS, WIDTH, seed);
    Batch batch = new Batch(rules, BATCH, EnumSet.allOf(Term.class), base, HabitEvaluation.INPUTS);
    Optimiser optimiser = new Optimiser(model.layers(), batch, WEIGHT_DECAY);
    ReplayBuffer buffer = new ReplayBuffer(BUFFER_GAMES);
    SplittableRandom random = new SplittableRandom(seed);
    long played = 0;
    long samples = 0;
    int rounds = 0;
    while (played < games) {
      Resources resources = new Resources(rules, base, model, null, null);
      long roundSeed = random.nextLong();
      int series =
          (int) Math.min(SERIES_PER_ROUND, (games - played - 1) / Sparring.GAMES_PER_OPPONENT + 1);
      InOrder.run(
          series,
          threads,
          i -> Sparring.series(resources, Seeds.forJob(roundSeed, i)),
          episodes -> {
            episodes.stream().filter(episode -> episode.targetCount() > 0).forEach(buffer::add);
            return true;
          });
      optimiser.setLearningRate(LEARNING_RATE * (1 - (double) played / games));
      played += (long) series * Sparring.GAMES_PER_OPPONENT;
      for (; samples < played * SAMPLES_PER_GAME && buffer.size() > 0; samples += BATCH) {
        batch.fill(buffer, random);
        optimiser.step(batch);
      }
      model = new Model(rules, optimiser.layers(), new Model.Experience(played, samples));
      progress.accept(played);
      if (++rounds % ROUNDS_PER_COLLECTION == 0) {
        Optimiser.freeGarbage();
      }
    }
    return model.correctingOnly(EnumSet.complementOf(EnumSet.of(Term.FOUR)));
  }
}
