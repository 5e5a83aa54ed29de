package fourcast.learner.adapt;

import fourcast.book.advice.Suggestions;
import fourcast.book.scores.ExactScores;
import fourcast.engine.eval.Evaluation;
import fourcast.engine.rules.Rules;
import fourcast.learner.model.Model;
import org.jspecify.annotations.Nullable;

/**
 * What the full opponent draws on. It does without whatever is null.
 *
 * @param rules those of a two-player game; on a split board, of a half
 * @param habits the network that reads the opponent's profile
 */
public record Resources(
    Rules rules,
    Evaluation evaluation,
    @Nullable Model habits,
    @Nullable Suggestions book,
    @Nullable ExactScores solver) {}
