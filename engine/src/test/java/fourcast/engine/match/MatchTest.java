package fourcast.engine.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fourcast.engine.player.ForfeitException;
import fourcast.engine.player.GreedyPlayer;
import fourcast.engine.player.Player;
import fourcast.engine.player.RandomPlayer;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import fourcast.engine.rules.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MatchTest {
  private static final List<Function<RandomGenerator, Player>> PAIR =
      List.of(GreedyPlayer::new, RandomPlayer::new);
  private static final Rules SPLIT = new Rules(14, 6, 4, 4, Teams.NONE, true);

  @ParameterizedTest
  @MethodSource(Variants.ALL)
  void everyVariantIsPlayedFromEverySeat(Rules rules) {
    List<Function<RandomGenerator, Player>> entrants =
        IntStream.range(0, rules.players()).mapToObj(i -> PAIR.get(i % 2)).toList();
    List<MatchGame> games = new ArrayList<>();
    List<Standing> standings = new Match(rules, entrants, 1).play(rules.players(), 1, games::add);
    assertThat(games).extracting(game -> game.entrants().indexOf(0)).doesNotHaveDuplicates();
    assertThat(games).allMatch(game -> game.end().at(4).equals(games.get(0).end().at(4)));
    assertThat(standings).allMatch(standing -> standing.games() == rules.players());
    int pointsPerGame = rules.split() || rules.teams() != Teams.NONE ? 2 : 1;
    assertThat(standings.stream().mapToDouble(Standing::points).sum())
        .isCloseTo(pointsPerGame * rules.players(), within(1e-9));
  }

  @Test
  void fourRivalsSitInEveryOrder() {
    List<MatchGame> games = new ArrayList<>();
    Rules rules = new Rules(7, 6, 4, 4, Teams.NONE, false);
    new Match(rules, Collections.nCopies(4, PAIR.get(1)), 1).play(24, 1, games::add);
    assertThat(games).extracting(MatchGame::entrants).doesNotHaveDuplicates();
  }

  @Test
  void theSeedDecidesTheGamesWhateverTheThreads() {
    assertThat(games(1, 3)).isEqualTo(games(1, 1)).isNotEqualTo(games(2, 1));
  }

  @Test
  void greedyBeatsRandomAloneAndAsATeam() {
    for (Rules rules : List.of(Rules.STANDARD, new Rules(7, 6, 4, 4, Teams.SHARED, false))) {
      assertThat(new Match(rules, PAIR, 1).play(100, 2).get(0).score().low()).isGreaterThan(0.8);
    }
  }

  @Test
  void openingsDifferAndHoldNoWinInOne() {
    RandomOpenings openings = new RandomOpenings(Rules.STANDARD, 4, new Random(1));
    List<Position> first = IntStream.range(0, 2000).mapToObj(openings::get).toList();
    assertThat(first.stream().map(Position::boardKey).distinct()).hasSize(2000);
    assertThat(first).allMatch(p -> p.winningMoves(0).length + p.winningMoves(1).length == 0);
  }

  @Test
  void openingsNeverRunOut() {
    Rules tiny = new Rules(4, 4, 3, 2, Teams.NONE, false);
    assertThat(new RandomOpenings(tiny, 16, new Random(1)).get(30).isOver()).isFalse();
  }

  @Test
  void refusesTheWrongNumberOfPlayers() {
    assertThatThrownBy(() -> new Match(new Rules(7, 6, 4, 3, Teams.NONE, false), PAIR, 1))
        .hasMessageContaining("needs 3 players, not 2");
  }

  @Test
  void aPlayersFailureEndsTheMatch() {
    Match match = new Match(Rules.STANDARD, List.of(PAIR.get(0), random -> position -> 7), 1);
    assertThatThrownBy(() -> match.play(10, 2)).hasMessageContaining("no column 8");
  }

  @Test
  void thePairsOfASplitBoardStayTogether() {
    List<MatchGame> games = new ArrayList<>();
    new Match(SPLIT, Collections.nCopies(4, PAIR.get(1)), 1).play(8, 1, games::add);
    assertThat(games).allMatch(g -> (g.entrants().indexOf(0) ^ g.entrants().indexOf(1)) == 1);
  }

  @Test
  void aForfeitIsAWinForEveryOtherSide() {
    Standing won = new Standing(4, 0, 0, 4);
    Standing lost = new Standing(0, 0, 4, 0);
    assertThat(withAQuitter(Rules.STANDARD).play(4, 1)).containsExactly(lost, won);
    assertThat(withAQuitter(new Rules(7, 6, 4, 4, Teams.SEPARATE, false)).play(4, 1))
        .containsExactly(lost, won, lost, won);
    assertThat(withAQuitter(new Rules(7, 6, 4, 3, Teams.NONE, false)).play(4, 1))
        .containsExactly(lost, won, won);
  }

  @Test
  void theOtherHalfPlaysOnAfterAForfeit() {
    List<MatchGame> games = new ArrayList<>();
    List<Standing> standings = withAQuitter(SPLIT).play(4, 1, games::add);
    assertThat(standings.get(0).losses()).isEqualTo(standings.get(1).wins()).isEqualTo(4);
    assertThat(standings.get(2).points() + standings.get(3).points()).isEqualTo(4);
    assertThat(games).allMatch(game -> game.end().isOver() && game.played().ply() < 12);
  }

  @Test
  void intervalsAreWilsons() {
    assertThat(Interval.of(50, 100)).hasToString("50.0% (40.4% to 59.6%)");
    assertThat(Interval.of(10, 10)).hasToString("100.0% (72.2% to 100.0%)");
  }

  private static Match withAQuitter(Rules rules) {
    List<Function<RandomGenerator, Player>> entrants =
        new ArrayList<>(Collections.nCopies(rules.players(), PAIR.get(0)));
    entrants.set(
        0,
        random ->
            position -> {
              throw new ForfeitException("it gave up");
            });
    return new Match(rules, entrants, 1);
  }

  private static List<MatchGame> games(long seed, int threads) {
    List<MatchGame> games = new ArrayList<>();
    new Match(Rules.STANDARD, PAIR, seed).play(150, threads, games::add);
    return games;
  }
}
