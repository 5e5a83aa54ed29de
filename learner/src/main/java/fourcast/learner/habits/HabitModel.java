package fourcast.learner.habits;

import fourcast.engine.eval.Term;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.learner.model.Layer;
import fourcast.learner.opponent.MoveTerms;
import fourcast.learner.opponent.Profile;
import java.util.Random;

/**
 * The network of habits: from a profile and the stage of the game, through one rectified layer, to
 * weights. Nothing in it depends on the rules. It runs once a move, and may be shared by threads.
 */
public record HabitModel(Layer hidden, Layer output) {
  /** The habits; then how much was seen of them, the stage, the seat, and the search's size. */
  public static final int INPUTS = Profile.HABITS + 4;

  /** The {@link MoveTerms}, and last the predicted chance of a blunder in reply. */
  public static final int MOVE_TERMS = MoveTerms.COUNT + 1;

  /** The outputs from here weigh the move terms, to put the moves in order. */
  public static final int ORDER = 0;

  /** The outputs from here weigh the move terms, to choose among the moves that were searched. */
  public static final int CHOICE = ORDER + MOVE_TERMS;

  /** The outputs from here correct the evaluation's weights. */
  public static final int CORRECTIONS = CHOICE + MOVE_TERMS;

  public static final int OUTPUTS = CORRECTIONS + Term.ALL.size();

  private static final int WIDTH = Integer.getInteger("width", 32);

  /** The moves of some three games, after which a profile is half known. */
  private static final float TELLING_MOVES = 40;

  /** No larger search was met in training. */
  private static final long MOST_NODES = 256;

  public HabitModel {
    if (hidden.inputs() != INPUTS
        || output.inputs() != hidden.outputs()
        || output.outputs() != OUTPUTS) {
      throw new IllegalArgumentException("the layers do not fit a network of habits");
    }
  }

  /** A model whose outputs are all zero, so that it changes nothing. */
  public static HabitModel untrained(long seed) {
    Random random = new Random(seed);
    float[] weights = new float[INPUTS * WIDTH];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) (random.nextGaussian() * Math.sqrt(2.0 / INPUTS));
    }
    return new HabitModel(
        new Layer(weights, new float[WIDTH]),
        new Layer(new float[WIDTH * OUTPUTS], new float[OUTPUTS]));
  }

  /** The inputs for a search of so many nodes, by the side to move, against this person. */
  static float[] inputs(Profile profile, Position position, long nodes) {
    Rules rules = position.rules();
    float[] inputs = new float[INPUTS];
    System.arraycopy(profile.habits(), 0, inputs, 0, Profile.HABITS);
    int next = Profile.HABITS;
    inputs[next++] = profile.moves() / (profile.moves() + TELLING_MOVES);
    inputs[next++] = 2f * position.ply() / rules.cells() - 0.8f;
    boolean hasLastCell = (rules.cells() - 1) % rules.players() == position.seatToMove();
    inputs[next++] = hasLastCell ? 0.5f : -0.5f;
    inputs[next] = (float) (Math.log((double) Math.min(nodes, MOST_NODES)) / Math.log(MOST_NODES));
    return inputs;
  }

  public float[] apply(float[] inputs) {
    float[] units = apply(hidden, inputs);
    for (int i = 0; i < units.length; i++) {
      units[i] = Math.max(0, units[i]);
    }
    return apply(output, units);
  }

  private static float[] apply(Layer layer, float[] inputs) {
    float[] sums = layer.biases().clone();
    float[] weights = layer.weights();
    float[] row = new float[sums.length];
    for (int input = 0; input < inputs.length; input++) {
      float value = inputs[input];
      if (value != 0) {
        // The JIT compiler vectorises only a loop whose arrays share their index.
        System.arraycopy(weights, input * row.length, row, 0, row.length);
        for (int i = 0; i < row.length; i++) {
          sums[i] += value * row[i];
        }
      }
    }
    return sums;
  }
}
