package fourcast.learner.training;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.Evaluator;
import fourcast.engine.eval.Features;
import fourcast.engine.eval.Term;
import fourcast.engine.eval.TermBoard;
import fourcast.engine.rules.Rules;
import fourcast.learner.model.Layout;
import fourcast.learner.selfplay.Episode;
import fourcast.learner.selfplay.ReplayBuffer;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Samples as the rows of two matrices, which are refilled for each step. */
final class Batch {
  // A row of labels: by term, the logits that one unit of output adds; then these.
  static final int SIDE = Layout.TERMS;
  static final int BASE_LOGIT = SIDE + 1;
  static final int TARGET = SIDE + 2;
  static final int LABELS = SIDE + 3;

  static final int END = -1;

  /** Replaying a game is the cost of a sample, so each game that is drawn gives a few. */
  private static final double SHARE_OF_A_GAME = 0.15;

  final int size;
  final int width;

  /** A row lists the inputs that are set, up to an {@link #END}. */
  final float[] inputs;

  final float[] labels;

  final TermBoard board;

  private final Rules rules;
  private final Evaluator base;
  private final boolean learnsTrust;
  private final int turnInput;
  private final int[] set;
  private final float[] logitsPerOutput = new float[Layout.TERMS];

  /** For a network that corrects the hand weights. */
  Batch(Rules rules, int size, Set<Term> corrected) {
    this(rules, size, corrected, Evaluation.HAND, 0);
  }

  /** For a network whose corrections are added to the base's. */
  Batch(Rules rules, int size, Set<Term> corrected, Evaluation base, int habitInputs) {
    this.rules = rules;
    this.size = size;
    this.base = new Evaluator(rules, base);
    learnsTrust = habitInputs > 0;
    board = this.base.board();
    turnInput = Layout.turnInput(rules);
    width = Features.mostSet(rules) + habitInputs + 2;
    set = new int[width];
    inputs = new float[size * width];
    labels = new float[size * LABELS];
    for (Term term : corrected) {
      logitsPerOutput[term.index()] = Layout.unit(term) / Evaluator.POINTS_PER_LOGIT;
    }
  }

  /** Fills every row, half of them mirrored. Each game in the buffer must have a target. */
  void fill(ReplayBuffer buffer, RandomGenerator random) {
    for (int row = 0; row < size; ) {
      Episode episode = buffer.draw(random);
      boolean mirrored = random.nextBoolean();
      for (int ply = 0; ply < episode.length() && row < size; ply++) {
        if (episode.hasTarget(ply) && random.nextDouble() < SHARE_OF_A_GAME) {
          while (board.ply() < ply) {
            int column = episode.move(board.ply());
            board.play(mirrored ? rules.width() - 1 - column : column);
          }
          put(row++, episode.habitInputs(), episode.target(ply));
        }
      }
      while (board.ply() > 0) {
        board.undo();
      }
    }
  }

  /** Makes a row of the position on the {@link #board}. */
  void put(int row, int[] habitInputs, float target) {
    int next = row * width;
    for (int i = 0, count = board.features().listSet(board.ply(), set); i < count; i++) {
      inputs[next++] = set[i];
    }
    for (int habit : habitInputs) {
      inputs[next++] = turnInput + 1 + habit;
    }
    inputs[next] = (board.ply() & 1) == 0 ? END : turnInput;
    inputs[next + 1] = END;

    float logit = (float) base.evaluate() / Evaluator.POINTS_PER_LOGIT;
    for (int i = 0; i < Layout.TERMS; i++) {
      labels[row * LABELS + i] = base.value(Term.ALL.get(i)) * logitsPerOutput[i];
    }
    if (learnsTrust) {
      // Against a fallible opponent the true worth counts for less, and never for everything. How
      // much is learned by the output for completed lines, which no evaluated position has. Else
      // the corrections would be spent on a crude negative of the base, and blur it.
      logit = (float) Math.tanh(logit / 3);
      labels[row * LABELS + Term.FOUR.index()] = logit;
    }
    labels[row * LABELS + BASE_LOGIT] = logit;
    labels[row * LABELS + SIDE] = board.ply() & 1;
    labels[row * LABELS + TARGET] = target;
  }
}
