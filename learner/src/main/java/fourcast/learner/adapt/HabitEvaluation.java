package fourcast.learner.adapt;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Rules;
import fourcast.learner.model.Layout;
import fourcast.learner.model.Model;
import fourcast.learner.opponent.Profile;

/**
 * An evaluation with a second, small network on top, which reads the position and the opponent's
 * habits. The first knows what a position is worth against anyone; the second, how that changes
 * against this person. For one thread.
 */
public final class HabitEvaluation implements Evaluation {
  /** Each habit is a bar of this many steps each way, so that its effect need not be linear. */
  private static final int STEPS = 4;

  private static final int INPUTS_PER_SEAT = 1 + 2 * STEPS * Profile.HABITS;

  public static final int INPUTS = 2 * INPUTS_PER_SEAT;

  /** The corrections are learned on a flatter scale of results than the base has. */
  private static final float SCALE = 1.5f;

  private final Evaluation base;
  private final Model habits;
  private final float[] share;

  public HabitEvaluation(Evaluation base, Model habits) {
    this.base = base;
    this.habits = habits;
    share = new float[habits.layers().get(0).outputs()];
  }

  /** The inputs, each from 0 to 1, for a person with this profile in this seat. */
  public static float[] inputs(int seat, Profile profile) {
    float[] inputs = new float[INPUTS];
    float[] habits = profile.habits();
    inputs[seat * INPUTS_PER_SEAT] = 1;
    for (int habit = 0; habit < habits.length; habit++) {
      int bar = seat * INPUTS_PER_SEAT + 1 + (2 * habit + (habits[habit] < 0 ? 1 : 0)) * STEPS;
      for (int step = 0; step < STEPS; step++) {
        inputs[bar + step] = Math.max(0, Math.min(1, Math.abs(habits[habit]) * STEPS - step));
      }
    }
    return inputs;
  }

  /** Sets whom the next search is against. */
  public void face(int seat, Profile profile) {
    habits.sumHabits(inputs(seat, profile), share);
  }

  @Override
  public Corrector correctorFor(Rules rules) {
    Corrector general = base.correctorFor(rules);
    Corrector personal = habits.correctorWith(share);
    float[] first = new float[Layout.TERMS];
    return (board, corrections) -> {
      general.correct(board, first);
      personal.correct(board, corrections);
      for (int i = 0; i < first.length; i++) {
        corrections[i] = first[i] + corrections[i] * SCALE;
      }
    };
  }
}
