package fourcast.learner.adapt;

import fourcast.book.advice.Suggestions;
import fourcast.book.scores.ExactScores;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Rules;
import fourcast.learner.habits.HabitModel;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the full opponent draws on. It does without whatever is null.
 *
 * @param rules on a split board, those of a half
 * @param habits the network that reads the opponent's profile
 * @param solver gives one that the calling thread may use
 */
public record Resources(
    Rules rules,
    Evaluation evaluation,
    @Nullable HabitModel habits,
    @Nullable Suggestions book,
    @Nullable Supplier<ExactScores> solver) {}
