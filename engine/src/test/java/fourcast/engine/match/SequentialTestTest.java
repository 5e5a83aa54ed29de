package fourcast.engine.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.match.SequentialTest.Result;
import fourcast.engine.match.SequentialTest.Verdict;
import fourcast.engine.player.GreedyPlayer;
import fourcast.engine.player.RandomPlayer;
import fourcast.engine.rules.Rules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SequentialTestTest {
  private static final SequentialTest TEST = SequentialTest.STANDARD;

  @Test
  void aClearDifferenceIsDecidedEarly() {
    Match stronger = new Match(Rules.STANDARD, List.of(GreedyPlayer::new, RandomPlayer::new), 1);
    Match weaker = new Match(Rules.STANDARD, List.of(RandomPlayer::new, GreedyPlayer::new), 1);
    Result result = TEST.run(stronger, 1000, 2);
    assertThat(result.verdict()).isEqualTo(Verdict.STRONGER);
    assertThat(result.challenger().games()).isBetween(10, 60);
    assertThat(TEST.run(stronger, 1000, 1)).isEqualTo(result);
    assertThat(TEST.run(weaker, 1000, 2).verdict()).isEqualTo(Verdict.NOT_STRONGER);
    assertThat(TEST.run(stronger, 4, 2).verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(TEST.run(stronger, 1000, 2, soFar -> false).challenger().games()).isOne();
  }

  @Test
  void errsAsOftenAsItSays() {
    assertThat(shareAccepted(TEST.nullScore())).isBetween(0.03, 0.065);
    assertThat(shareAccepted(TEST.goodScore())).isBetween(0.935, 0.97);
  }

  private static double shareAccepted(double winChance) {
    Random random = new Random(1);
    int tests = 2000;
    int accepted = 0;
    for (int test = 0; test < tests; test++) {
      Evidence evidence = new Evidence(2);
      double ratio = 0;
      while (Math.abs(ratio) < TEST.bound()) {
        int won = random.nextDouble() < winChance ? 1 : 0;
        evidence.add(new Standing(won, 0, 1 - won, won));
        ratio = evidence.logRatio(TEST.nullScore(), TEST.goodScore());
      }
      accepted += ratio > 0 ? 1 : 0;
    }
    return (double) accepted / tests;
  }
}
