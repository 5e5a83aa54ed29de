package fourcast.learner.strength;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.match.SequentialTest;
import fourcast.engine.rules.Rules;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DuelTest {
  @Test
  void aTestWhoseTimeIsUpEndsUndecided() {
    AtomicInteger played = new AtomicInteger();
    SequentialTest.Result result =
        new Duel(Rules.STANDARD, Evaluation.HAND, Evaluation.HAND, 1)
            .test(1, Duration.ZERO, played::incrementAndGet);
    assertThat(result.verdict()).isEqualTo(SequentialTest.Verdict.UNDECIDED);
    assertThat(played).hasValue(1);
  }
}
