package fourcast.learner.training;

import fourcast.engine.rules.Position;
import fourcast.learner.model.Layer;
import fourcast.learner.model.Model;
import fourcast.learner.model.Scope;
import fourcast.learner.selfplay.Arena;
import fourcast.learner.selfplay.Episode;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Advances a run by rounds. In a round the calling thread trains on earlier games while the others
 * play new ones with the round's first model, and then it joins them. So every core is busy, and
 * yet neither timing nor the number of threads changes the result.
 */
final class Rounds implements AutoCloseable {
  /** A round's games hold about this many nodes times cells: a second or so. */
  private static final long ROUND_WORK = 10_000_000;

  private static final int WARM_UP_STEPS = 100;

  /** A loss this many times the lowest is no longer noise. */
  private static final double DIVERGED = 3;

  private final Checkpoint state;
  private final Scope scope;
  private final Optimiser optimiser;
  private final Batch batch;
  private final List<Arena> players = new ArrayList<>();
  private final ExecutorService pool;
  private double loss = Double.NaN;

  Rounds(Checkpoint state, List<Position> storedGames, int threads) {
    this.state = state;
    scope = state.model.scope();
    TrainingSettings settings = state.settings;
    batch = new Batch(scope, settings.batch(), settings.corrected());
    optimiser = new Optimiser(state.model.layers(), batch);
    if (state.moments.length > 0) {
      optimiser.restore(state.moments, state.samples / settings.batch());
    }
    for (int i = 0; i < threads; i++) {
      players.add(new Arena(settings.selfPlay(), storedGames));
    }
    pool = Executors.newCachedThreadPool();
  }

  /** The mean loss of the latest round that trained. */
  double loss() {
    return loss;
  }

  /**
   * Trains on what is due, and plays up to so many games.
   *
   * @return false if training diverged, in which case the state is as it was
   */
  boolean advance(long mostGames) throws InterruptedException {
    long work = (long) state.settings.selfPlay().nodes() * scope.yardstick().cells();
    // Early rounds are short, because the model changes quickly then.
    long size = Math.min(Math.max(8, ROUND_WORK / work), Math.min(512, 64 + state.games / 8));
    Episode[] episodes = new Episode[(int) Math.min(mostGames, size)];
    AtomicInteger next = new AtomicInteger();
    List<Future<?>> others = new ArrayList<>();
    for (Arena player : players.subList(1, players.size())) {
      others.add(pool.submit(() -> play(player, episodes, next)));
    }
    long steps = train();
    play(players.get(0), episodes, next);
    for (Future<?> other : others) {
      try {
        other.get();
      } catch (ExecutionException e) {
        throw new IllegalStateException("self-play failed", e);
      }
    }

    List<Layer> layers = optimiser.layers();
    if (steps > 0) {
      if (!(loss < DIVERGED * Math.min(1, state.lowestLoss))
          || !layers.stream().allMatch(Layer::isFinite)) {
        return false;
      }
      state.lowestLoss = Math.min(state.lowestLoss, loss);
      state.moments = optimiser.moments();
    }
    Model.Experience gained = new Model.Experience(episodes.length, steps * batch.size);
    state.model = new Model(scope, layers, state.model.experience().plus(gained));
    state.games += gained.games();
    state.samples += gained.samples();
    for (Episode episode : episodes) {
      if (episode.targetCount() > 0) {
        state.buffer.add(episode);
        state.positions += episode.targetCount();
      }
    }
    return true;
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  private void play(Arena player, Episode[] episodes, AtomicInteger next) {
    for (int i = next.getAndIncrement(); i < episodes.length; i = next.getAndIncrement()) {
      episodes[i] = player.play(state.model, seed(state.games + i));
    }
  }

  private long train() {
    double due = state.positions * state.settings.reuse() - state.samples;
    long steps = (long) Math.ceil(due / batch.size);
    if (steps <= 0) {
      return 0;
    }
    double warmUp = Math.min(1, (state.samples / (double) batch.size + steps) / WARM_UP_STEPS);
    optimiser.setLearningRate(
        state.settings.learningRate() * warmUp * Math.max(0.01, 1 - state.spent()));
    SplittableRandom random = new SplittableRandom(seed(~state.samples));
    double sum = 0;
    for (long step = 0; step < steps; step++) {
      batch.fill(state.buffer, random);
      sum += optimiser.step(batch);
    }
    loss = sum / steps;
    return steps;
  }

  private long seed(long number) {
    return new SplittableRandom(state.settings.seed()).nextLong() + number;
  }
}
