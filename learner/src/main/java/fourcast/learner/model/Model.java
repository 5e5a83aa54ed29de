package fourcast.learner.model;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.Term;
import fourcast.engine.rules.Rules;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A trained network: two rectified layers, then a linear one that gives the corrections. */
public final class Model implements Evaluation {
  private final Rules rules;
  private final List<Layer> layers;
  private final Experience experience;
  private final Kernel kernel;
  private final Network network;

  /**
   * How much training lies behind a model, that of the models it was started from included.
   *
   * @param samples positions shown to the network, counting repeats
   */
  public record Experience(long games, long samples) {
    public static final Experience NONE = new Experience(0, 0);

    public Experience plus(Experience other) {
      return new Experience(games + other.games, samples + other.samples);
    }
  }

  public Model(Rules rules, List<Layer> layers, Experience experience) {
    this(rules, layers, experience, Kernel.fastest());
  }

  private Model(Rules rules, List<Layer> layers, Experience experience, Kernel kernel) {
    if (rules.players() != 2 || !fit(rules, layers)) {
      throw new IllegalArgumentException("the layers do not fit " + rules);
    }
    this.rules = rules;
    this.layers = List.copyOf(layers);
    this.experience = experience;
    this.kernel = kernel;
    network = new Network(rules, layers, kernel);
  }

  /** An untrained model. Its corrections are all zero, so it plays as the hand weights do. */
  public static Model untrained(Rules rules, int firstWidth, long seed) {
    return untrained(rules, 0, firstWidth, seed);
  }

  /** An untrained model with further inputs, which describe the opponent. */
  public static Model untrained(Rules rules, int habitInputs, int firstWidth, long seed) {
    Random random = new Random(seed);
    return new Model(
        rules,
        List.of(
            // About half the cells are filled in a typical position, and few inputs besides.
            randomLayer(
                Layout.inputs(rules) + habitInputs,
                firstWidth,
                Math.sqrt(0.25 / rules.cells()),
                random),
            randomLayer(firstWidth, Kernel.BLOCK, Math.sqrt(2.0 / firstWidth), random),
            randomLayer(Kernel.BLOCK, Layout.OUTPUTS, 0, random)),
        Experience.NONE);
  }

  public Rules rules() {
    return rules;
  }

  /** Whether the model can play these rules, or each half of them. */
  public boolean serves(Rules other) {
    return rules.equals(other.half());
  }

  public List<Layer> layers() {
    return layers;
  }

  /** The number of inputs after those of the {@link Layout}: 0, unless it is a model of habits. */
  public int habitInputs() {
    return layers.get(0).inputs() - Layout.inputs(rules);
  }

  public Experience experience() {
    return experience;
  }

  public Kernel kernel() {
    return kernel;
  }

  public Model on(Kernel other) {
    return new Model(rules, layers, experience, other);
  }

  /** This model with the corrections to all other terms set to zero. */
  public Model correctingOnly(Set<Term> terms) {
    Layer last = layers.get(2);
    Layer masked = new Layer(masked(last.weights(), terms), masked(last.biases(), terms));
    return new Model(rules, List.of(layers.get(0), layers.get(1), masked), experience, kernel);
  }

  @Override
  public Corrector correctorFor(Rules searched) {
    if (!rules.equals(searched)) {
      throw new IllegalArgumentException("a model for " + rules + " cannot play " + searched);
    }
    return network.newCorrector(null);
  }

  /** Writes the habit inputs' share of the first layer. It is the same for a whole search. */
  public void sumHabits(float[] habitInputs, float[] share) {
    network.sumHabits(habitInputs, share);
  }

  /** A corrector that adds whatever {@link #sumHabits} last wrote to this array. */
  public Corrector correctorWith(float[] share) {
    return network.newCorrector(share);
  }

  private static Layer randomLayer(int inputs, int outputs, double spread, Random random) {
    float[] weights = new float[inputs * outputs];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) (spread * random.nextGaussian());
    }
    return new Layer(weights, new float[outputs]);
  }

  private static float[] masked(float[] values, Set<Term> terms) {
    float[] kept = new float[values.length];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = terms.contains(Term.ALL.get(i % Layout.TERMS)) ? values[i] : 0;
    }
    return kept;
  }

  private static boolean fit(Rules rules, List<Layer> layers) {
    int inputs = Math.max(Layout.inputs(rules), layers.get(0).inputs());
    for (int i = 0; i < layers.size(); i++) {
      Layer layer = layers.get(i);
      if (layer.inputs() != inputs || (i < 2 && layer.outputs() % ((2 - i) * Kernel.BLOCK) != 0)) {
        return false;
      }
      inputs = layer.outputs();
    }
    return layers.size() == 3 && inputs == Layout.OUTPUTS;
  }
}
