package fourcast.learner.habits;

/**
 * What one sampled move teaches the network of habits.
 *
 * @param slopes by output, how the move's log probability grows with it, times how much better the
 *     game went than expected
 */
@SuppressWarnings("ArrayRecordComponent") // Rows of a matrix, never compared.
public record Lesson(float[] inputs, float[] slopes) {}
