package fourcast.learner.adapt;

import fourcast.engine.eval.TermBoard;
import fourcast.engine.player.Player;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.learner.flaws.FlawedPlayer;
import fourcast.learner.flaws.Style;
import fourcast.learner.selfplay.Episode;
import fourcast.learner.selfplay.SelfPlay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Games against the population of flawed programs, which teach the network of habits. Exact scores
 * are the same against everyone, so here the target of every position is how the game ended.
 */
public final class Sparring {
  public static final int GAMES_PER_OPPONENT = 16;

  /** The weights learn most from games that they alone decide. */
  private static final Adaptation BY_WEIGHTS = new Adaptation(true, true, false, false);

  private static final int MOST_RANDOM_PLIES = 10;

  private Sparring() {}

  /** A series against one member of the population, whose profile is learned on the way. */
  public static List<Episode> series(Resources resources, SplittableRandom random) {
    Rules rules = resources.rules();
    Player opponent = new FlawedPlayer(rules, Style.draw(random), resources.evaluation(), random);
    Memory memory = new Memory(rules, resources.evaluation());
    Level level = Level.searching(Limits.NONE.withNodes(4L << random.nextInt(4)));
    Player own = new FullPlayer(resources, level, BY_WEIGHTS, memory, random);
    TermBoard board = new TermBoard(rules);
    List<Episode> episodes = new ArrayList<>();
    for (int game = 0; game < GAMES_PER_OPPONENT; game++) {
      int ownSeat = random.nextInt(2);
      // The profile from before the game, since a later one would give its result away.
      float[] inputs = HabitEvaluation.inputs(1 - ownSeat, memory.profile());
      int[] set =
          IntStream.range(0, inputs.length)
              .filter(i -> inputs[i] > 0 && random.nextFloat() < inputs[i])
              .toArray();
      Position position =
          SelfPlay.randomStart(rules, board, random.nextInt(MOST_RANDOM_PLIES + 1), random);
      int first = position.ply();
      while (!position.isOver()) {
        position =
            position.play((position.seatToMove() == ownSeat ? own : opponent).choose(position));
      }
      own.gameOver(position);
      addEpisodes(position, first, set, board, episodes);
    }
    return episodes;
  }

  private static void addEpisodes(
      Position end, int first, int[] inputs, TermBoard board, List<Episode> episodes) {
    double[] targets = noTargets(end.ply());
    for (Position position = end.at(first);
        !position.isOver();
        position = position.play(end.move(position.ply()))) {
      int ply = position.ply();
      board.set(position);
      if (board.hasChoice()) {
        targets[ply] = resultFor(ply % 2, end);
      } else if (Integer.bitCount(board.sensibleColumns()) == 1
          && board.sensibleColumns() != 1 << end.move(ply)) {
        // A forced move was missed. The search assumes that it is made, and evaluates what follows,
        // so that position must get the credit for what the threat really earned.
        Position assumed = afterForcedMoves(position, board);
        if (!assumed.isOver() && board.hasChoice()) {
          double[] credit = noTargets(assumed.ply() + 1);
          credit[assumed.ply()] = resultFor(assumed.seatToMove(), end);
          episodes.add(new Episode(Arrays.copyOf(assumed.moves(), credit.length), credit, inputs));
        }
      }
    }
    episodes.add(new Episode(end.moves(), targets, inputs));
  }

  private static Position afterForcedMoves(Position position, TermBoard board) {
    while (!position.isOver() && Integer.bitCount(board.sensibleColumns()) == 1) {
      position = position.play(Integer.numberOfTrailingZeros(board.sensibleColumns()));
      board.set(position);
    }
    return position;
  }

  private static double resultFor(int seat, Position end) {
    return end.hasWon(seat) ? 1 : end.hasWon(1 - seat) ? 0 : 0.5;
  }

  private static double[] noTargets(int plies) {
    double[] targets = new double[plies];
    Arrays.fill(targets, Double.NaN);
    return targets;
  }
}
