package fourcast.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.Evaluator;
import fourcast.engine.match.Match;
import fourcast.engine.notation.Notation;
import fourcast.engine.player.GreedyPlayer;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import fourcast.engine.rules.Variants;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ManySeatsTest {
  private static final Limits QUICK = Limits.NONE.withNodes(2000);

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"6,5,3,3,NONE", "7,6,4,3,NONE", "6,5,3,4,NONE", "5,4,3,4,SEPARATE", "7,6,4,4,SHARED"})
  void equalsAPlainSearchOnTheReferee(
      int width, int height, int connect, int players, Teams teams) {
    Rules rules = new Rules(width, height, connect, players, teams, false);
    Search search = new Search(rules, Evaluation.HAND);
    Evaluator evaluator = new Evaluator(rules, Evaluation.HAND);
    for (int game = 0; game < 3; game++) {
      for (Position at = Position.start(rules); !at.isOver(); ) {
        int[] scores = search.scoreColumns(at, Limits.NONE.withDepth(3));
        for (int column : at.legalMoves()) {
          assertThat(scores[column])
              .as("%s then %d", at, column + 1)
              .isCloseTo(
                  scores(at.play(column), at.seatToMove(), 2, evaluator)[at.seatToMove()],
                  within(1));
        }
        int[] safe = safeMoves(at).length > 0 ? safeMoves(at) : at.legalMoves();
        at = at.play(safe[random.nextInt(safe.length)]);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "the next seat's win is blocked, 3, NONE, 918928737, 4",
    "of two wins of the last seat one is blocked, 3, NONE, 993884775, 26",
    "a team blocks the next seat, 4, SEPARATE, 918892897377, 4"
  })
  void blocksWhatNobodyElseCan(String name, int players, Teams teams, String moves, String best) {
    Rules rules = new Rules(9, 7, 4, players, teams, false);
    Position position = Notation.parse(rules, moves);
    SearchResult result = new Search(rules, Evaluation.HAND).run(position, QUICK, random);
    assertThat(best).as(name).contains(String.valueOf(result.column() + 1));
  }

  @Test
  void leavesABlockToTheSeatThatMustMakeIt() {
    Rules rules = new Rules(9, 7, 4, 3, Teams.NONE, false);
    Position position = Notation.parse(rules, "561651891");
    assertThat(position.winningMoves(2)).containsExactly(0);
    SearchResult result = new Search(rules, Evaluation.HAND).run(position, QUICK, random);
    assertThat(result.column()).isNotZero();
    assertThat(Score.isLoss(result.score())).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"3", "4"})
  void anEvenGameReadsAsAboutAnEvenShare(int players) {
    Rules rules = new Rules(19, 18, 4, players, Teams.NONE, false);
    int score =
        new Search(rules, Evaluation.HAND).run(Position.start(rules), QUICK, random).score();
    assertThat(Score.winChance(score)).isBetween(0.5 / players, 2.0 / players);
  }

  @Test
  void givesThePartnerASecondWayToWin() {
    Rules rules = new Rules(9, 7, 4, 4, Teams.SEPARATE, false);
    Search search = new Search(rules, Evaluation.HAND);
    int found = 0;
    for (int game = 0; game < 300; game++) {
      Position at = Position.start(rules);
      while (!at.isOver() && safeMoves(at).length > 0) {
        int[] safe = safeMoves(at);
        Position now = at;
        if (at.winningMoves(at.seatToMove()).length == 0
            && at.winningMoves((at.seatToMove() + 2) % 4).length == 1
            && Arrays.stream(safe).anyMatch(column -> leavesPartnerTwoWins(now, column))) {
          SearchResult result = search.run(at, QUICK, random);
          assertThat(Score.lastMove(result.score())).as("%s", at).isEqualTo(at.ply() + 3);
          assertThat(Score.isWin(result.score())).isTrue();
          found++;
        }
        at = at.play(safe[random.nextInt(safe.length)]);
      }
    }
    assertThat(found).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"3,NONE,3,10", "4,NONE,4,8", "4,SHARED,2,18", "4,SEPARATE,2,18"})
  void winsMoreThanItsShareAgainstGreedy(int players, Teams teams, int entrants, int leastWins) {
    Rules rules = new Rules(10, 9, 4, players, teams, false);
    List<Function<RandomGenerator, Player>> table = new ArrayList<>();
    table.add(seeded -> new SearchPlayer(Evaluation.HAND, Limits.NONE.withNodes(500), seeded));
    while (table.size() < entrants) {
      table.add(GreedyPlayer::new);
    }
    assertThat(new Match(rules, table, 1).play(24, 1).get(0).wins()).isGreaterThan(leastWins);
  }

  @ParameterizedTest
  @MethodSource(Variants.ALL)
  void playsAWholeGameAndMissesNoWin(Rules rules) {
    SearchPlayer player = new SearchPlayer(Evaluation.HAND, Limits.NONE.withNodes(40), random);
    for (Position at = Position.start(rules); !at.isOver(); ) {
      Position next = at.play(player.choose(at));
      assertThat(next.hasWon(at.seatToMove()))
          .isEqualTo(at.winningMoves(at.seatToMove()).length > 0);
      at = next;
    }
  }

  @Test
  void aWatcherHearsEachDepthAndCanEndTheSearch() {
    List<Integer> depths = new ArrayList<>();
    Watcher watcher =
        new Watcher() {
          @Override
          public boolean wantsStop() {
            return depths.size() == 4;
          }

          @Override
          public void depthDone(SearchResult soFar) {
            depths.add(soFar.depth());
          }
        };
    Rules rules = new Rules(7, 6, 4, 4, Teams.NONE, false);
    SearchResult result =
        new Search(rules, Evaluation.HAND)
            .run(Position.start(rules), Limits.NONE.watchedBy(watcher).withDepth(7), random);
    assertThat(depths).containsExactly(1, 2, 3, 4);
    assertThat(result.depth()).isEqualTo(4);
  }

  private static boolean leavesPartnerTwoWins(Position position, int column) {
    return position.play(column).winningMoves((position.seatToMove() + 2) % 4).length > 1;
  }

  private static int[] safeMoves(Position position) {
    int next = (position.seatToMove() + 1) % position.rules().players();
    return Arrays.stream(position.legalMoves())
        .filter(column -> position.play(column).winningMoves(next).length == 0)
        .toArray();
  }

  /** Each seat's score by max-n, which for two sides is minimax. */
  private static int[] scores(Position at, int root, int depth, Evaluator evaluator) {
    Rules rules = at.rules();
    if (!at.winners().isEmpty()) {
      return IntStream.range(0, rules.players())
          .map(seat -> (at.hasWon(seat) ? 1 : -1) * Score.winWith(at.ply()))
          .toArray();
    } else if (at.isOver()) {
      return inPoints(rules, seat -> 1);
    }
    int mover = at.seatToMove();
    int[] safe = safeMoves(at);
    if (at.winningMoves(mover).length > 0) {
      return scores(at.play(at.winningMoves(mover)[0]), root, 0, evaluator);
    } else if (safe.length == 0) {
      return scores(at.play(at.legalMoves()[0]), root, 0, evaluator);
    } else if (at.ply() + 2 >= rules.cells()) {
      return inPoints(rules, seat -> 1);
    } else if (safe.length > 1 && depth == 0) {
      return estimates(at, evaluator);
    }
    boolean isRival = rules.sides() > 2 && mover != root;
    return Arrays.stream(safe)
        .mapToObj(move -> scores(at.play(move), root, depth - (safe.length > 1 ? 1 : 0), evaluator))
        .max(
            Comparator.<int[]>comparingInt(
                    all -> isRival && Score.isLoss(all[mover]) ? Score.NONE : all[mover])
                .thenComparingInt(all -> -all[root]))
        .orElseThrow();
  }

  private static int[] estimates(Position at, Evaluator evaluator) {
    if (at.rules().sides() == 2) {
      int own = evaluator.evaluate(at);
      return IntStream.range(0, 4).map(seat -> (seat - at.ply()) % 2 == 0 ? own : -own).toArray();
    }
    return inPoints(
        at.rules(),
        seat -> {
          evaluator.board().set(at, seat);
          return Score.winChance(evaluator.evaluate()) + MaxN.LEAST_CHANCE;
        });
  }

  /** By seat, the score that stands for its side's share of the weights. */
  private static int[] inPoints(Rules rules, IntToDoubleFunction weightOfSide) {
    double[] weights = IntStream.range(0, rules.sides()).mapToDouble(weightOfSide).toArray();
    double total = Arrays.stream(weights).sum();
    return IntStream.range(0, rules.players())
        .mapToDouble(seat -> weights[seat % weights.length])
        .mapToInt(own -> (int) (Evaluator.POINTS_PER_LOGIT * Math.log(own / (total - own))))
        .toArray();
  }
}
