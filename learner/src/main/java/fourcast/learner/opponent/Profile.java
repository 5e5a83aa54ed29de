package fourcast.learner.opponent;

import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one person under one set of rules for two players. Mutable, and for one thread:
 * even {@link #predict} uses a board inside it.
 */
public final class Profile {
  /** The length of {@link #habits}. */
  public static final int HABITS = Habit.ALL.size();

  /** Anyone may slip, so no legal move is ever ruled out. */
  private static final double SLIP = 0.01;

  private final Rules rules;
  private final Prior prior;
  private final Leanings leanings;
  private final Fixation fixation;
  private final Routine routine;
  private final Replies replies;
  private final Tallies tallies;
  private int moves;

  /** Made on first use, since many copies are only kept. */
  private @Nullable CueReader reader;

  Profile(Rules rules, Prior prior) {
    if (rules.players() != 2) {
      throw new IllegalArgumentException("a profile is for two players, not " + rules);
    }
    this.rules = rules;
    this.prior = prior;
    leanings = new Leanings(prior, rules.width());
    fixation = new Fixation(rules.width());
    routine = new Routine();
    replies = new Replies();
    tallies = new Tallies(rules.width());
  }

  private Profile(Profile other) {
    rules = other.rules;
    prior = other.prior;
    leanings = new Leanings(other.leanings);
    fixation = new Fixation(other.fixation);
    routine = new Routine(other.routine);
    replies = new Replies(other.replies);
    tallies = new Tallies(other.tallies);
    moves = other.moves;
  }

  /** The population's average. For a split board it takes the positions of a half. */
  public static Profile fresh(Rules rules) {
    return new Profile(rules.half(), Prior.SHIPPED);
  }

  /** A profile that knows the same, and learns on its own. */
  public Profile copy() {
    return new Profile(this);
  }

  /** Learns from a legal move of this person. */
  public void observe(Position before, int column) {
    if (!before.canPlay(column)) {
      throw new IllegalArgumentException(before.objectionTo(column).orElseThrow());
    }
    Choices choices = read(before);
    long history = replies.history(choices.boardHash());
    double[] average = averageScores(choices);
    double[] personal = leanings.predict(choices, average);
    leanings.learn(choices, average, personal, column);
    allowSlips(choices, personal);
    routine.learn(history, column, personal[column]);
    replies.add(choices.boardHash(), column);

    choices.softmax(average);
    allowSlips(choices, average);
    fixation.learn(choices, column, average[column]);
    tallies.count(choices, history, average, column);
    moves++;
  }

  /** Lets everything so far count a little less than what follows. */
  public void endGame() {
    leanings.fade();
    tallies.fade();
  }

  /** The probability of each column, were this person to move: 0 for one that is illegal. */
  public double[] predict(Position position) {
    if (position.isOver()) {
      return new double[rules.width()];
    }
    Choices choices = read(position);
    double[] probabilities = leanings.predict(choices, averageScores(choices));
    fixation.adjust(choices, probabilities);
    routine.adjust(replies.history(choices.boardHash()), probabilities);
    allowSlips(choices, probabilities);
    return probabilities;
  }

  /**
   * By {@link Habit#index}, how much more the person shows each habit than the average person would
   * in the same positions: from -1 to 1, and near 0 while there is little evidence.
   */
  public float[] habits() {
    float[] habits = new float[HABITS];
    for (int i = 0; i < HABITS; i++) {
      habits[i] = tallies.strength(Habit.ALL.get(i));
    }
    return habits;
  }

  public Tally tally(Habit habit) {
    return tallies.tally(habit);
  }

  /** The column that {@link Habit#FAVOURITE_COLUMN} is about. */
  public int favouriteColumn() {
    return tallies.favouriteColumn();
  }

  /** The number of moves observed. */
  public int moves() {
    return moves;
  }

  private Choices read(Position position) {
    if (reader == null) {
      reader = new CueReader(rules);
    }
    return reader.read(position);
  }

  private double[] averageScores(Choices choices) {
    double[] scores = new double[rules.width()];
    prior.score(choices, scores);
    return scores;
  }

  private static void allowSlips(Choices choices, double[] probabilities) {
    double each = SLIP / Integer.bitCount(choices.legal());
    for (int column = 0; column < probabilities.length; column++) {
      if (choices.isLegal(column)) {
        probabilities[column] = (1 - SLIP) * probabilities[column] + each;
      }
    }
  }
}
