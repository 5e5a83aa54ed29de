package fourcast.book.analogy;

import static java.util.Comparator.comparingInt;

import fourcast.book.MoveLists;
import fourcast.book.analogy.Nearest.Hit;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Replays stored games and measures how far their positions are from the asked one. */
final class Scan {
  /** Who moved first decides endgames, so the same shapes in other colours are a little apart. */
  private static final int OTHER_SEAT_COST = 4;

  /** Leaves a position of a disc or two something to be like. */
  private static final int LEAST_SCALE = 12;

  private final Rules rules;
  private final Position asked;
  private final int width;
  private final long[] fronts;
  private final long[] backs;
  private final byte[] moves;
  private final int scale;

  /**
   * For each stored move, the overlays that make it a legal one here, the least costly first. After
   * them come all overlays, for a position at which its game was left.
   */
  private final Overlay[][] overlays;

  private Scan(Position position) {
    rules = position.rules();
    asked = position.half(position.seatToMove());
    width = asked.rules().width();
    fronts = new long[width];
    backs = new long[width];
    moves = new byte[rules.cells()];
    for (int ply = 0; ply < asked.ply(); ply++) {
      moves[ply] = (byte) asked.move(ply);
    }
    Outline outline = new Outline(asked.rules(), asked.seatToMove());
    outline.advance(moves, asked.ply());
    outline.readFronts(fronts);
    outline.readBacks(backs);
    scale = LEAST_SCALE + Overlay.weight(fronts) + Overlay.weight(backs);
    List<Overlay> all = Overlay.all(fronts, backs);
    all.sort((one, other) -> one.fixedCost() - other.fixedCost());
    overlays = new Overlay[width + 1][];
    for (int column = 0; column <= width; column++) {
      int stored = column;
      overlays[column] =
          all.stream()
              .filter(overlay -> stored == width || asked.canPlay(overlay.askedColumn(stored)))
              .toArray(Overlay[]::new);
    }
  }

  /**
   * The nearest so many games, from about so many positions. Of equals, an earlier stage's come
   * first and then the newer, so the answer is the same in any number of parts.
   *
   * @param parts how many shares of the games are scanned side by side
   */
  static List<Hit> nearest(
      Position position, MoveLists games, int count, long positions, int parts) {
    Position asked = position.half(position.seatToMove());
    List<Stage> stages = Stage.around(asked.ply(), games, position.rules(), positions);
    int share = (games.size() + parts - 1) / parts;
    int round = asked.rules().players();
    return IntStream.range(0, parts)
        .parallel()
        .mapToObj(
            part ->
                new Scan(position)
                    .nearestAmong(
                        games,
                        part * share,
                        Math.min(games.size(), (part + 1) * share),
                        stages,
                        count))
        .flatMap(List::stream)
        .sorted(
            comparingInt(Hit::distance)
                .thenComparingInt(hit -> Math.floorMod(hit.ply() - asked.ply(), round))
                .thenComparingInt(hit -> -hit.game()))
        .limit(count)
        .toList();
  }

  private List<Hit> nearestAmong(MoveLists games, int from, int to, List<Stage> stages, int count) {
    Nearest nearest = new Nearest(count, scale);
    for (Stage stage : stages) {
      int seat = stage.first() % asked.rules().players();
      Outline outline = new Outline(asked.rules(), seat);
      for (int game = to - 1; game >= from && nearest.limit() > 0; game--) {
        if (games.plies(game) >= stage.first()) {
          compareGame(games, game, seat, stage, outline, nearest);
          if (rules.split()) {
            compareGame(games, game, seat + 2, stage, outline, nearest);
          }
        }
      }
    }
    return nearest.hits();
  }

  private void compareGame(
      MoveLists games, int game, int seat, Stage stage, Outline outline, Nearest nearest) {
    games.copyMoves(game, moves);
    int plies = rules.split() ? keepHalfOf(seat, games.plies(game)) : games.plies(game);
    int round = asked.rules().players();
    int seatCost = seat % round == asked.seatToMove() ? 0 : OTHER_SEAT_COST;
    outline.restart();
    for (int ply = stage.first(); ply <= Math.min(plies, stage.last()); ply += round) {
      outline.advance(moves, ply);
      Overlay[] ways = overlays[ply < plies ? moves[ply] : width];
      Overlay best = bestOverlay(outline, ways, nearest.limit() - seatCost);
      if (best != null
          && (ply < plies || !games.game(game).game().position().half(seat).isOver())) {
        int distance = seatCost + best.wholeDistance(best.frontDistance(fronts), backs);
        nearest.offer(new Hit(game, seat, ply, best, distance, 1 - (double) distance / scale));
      }
    }
  }

  /** Null unless one comes under the limit. */
  private @Nullable Overlay bestOverlay(Outline outline, Overlay[] ways, int limit) {
    outline.readFronts(fronts);
    boolean backsRead = false;
    Overlay best = null;
    int least = limit;
    for (int i = 0; i < ways.length && Overlay.atLeast(ways[i].fixedCost()) < least; i++) {
      int front = ways[i].frontDistance(fronts);
      if (Overlay.atLeast(front) < least) {
        if (!backsRead) {
          outline.readBacks(backs);
          backsRead = true;
        }
        int distance = ways[i].wholeDistance(front, backs);
        if (distance < least) {
          least = distance;
          best = ways[i];
        }
      }
    }
    return best;
  }

  /** Leaves only the moves in the seat's half, by that half's columns, and counts them. */
  private int keepHalfOf(int seat, int plies) {
    int kept = 0;
    for (int ply = 0; ply < plies; ply++) {
      int column = moves[ply] - rules.firstColumn(seat);
      if (column >= 0 && column < width) {
        moves[kept++] = (byte) column;
      }
    }
    return kept;
  }
}
