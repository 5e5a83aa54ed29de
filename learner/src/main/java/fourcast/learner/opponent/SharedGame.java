package fourcast.learner.opponent;

import fourcast.engine.notation.Notation;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * A game in which each move may be by someone else.
 *
 * @param movers a name for each move
 */
public record SharedGame(Position game, List<String> movers) {
  /** The name of the program among the movers. */
  private static final String PROGRAM = "BOT";

  public SharedGame {
    movers = List.copyOf(movers);
    if (movers.size() != game.ply()) {
      throw new BadInputException(movers.size() + " movers are named for " + game.ply() + " moves");
    }
  }

  /** A move by a person. */
  record Move(String person, Position before, int column) {}

  /** Reads a tab-separated table with the columns {@code moves} and {@code mover_per_ply}. */
  public static List<SharedGame> parse(Rules rules, List<String> lines) {
    List<String> header = lines.isEmpty() ? List.of() : cells(lines.get(0), "\t");
    int moves = header.indexOf("moves");
    int movers = header.indexOf("mover_per_ply");
    if (moves < 0 || movers < 0) {
      throw new BadInputException("line 1: the header needs the columns moves and mover_per_ply");
    }
    List<SharedGame> games = new ArrayList<>();
    for (int line = 1; line < lines.size(); line++) {
      if (lines.get(line).isBlank()) {
        continue;
      }
      try {
        List<String> cells = cells(lines.get(line), "\t");
        if (cells.size() <= Math.max(moves, movers)) {
          throw new BadInputException("it has fewer columns than the header");
        }
        Position game = Notation.parse(rules, cells.get(moves), false);
        games.add(new SharedGame(game, cells(cells.get(movers), ",")));
      } catch (BadInputException e) {
        throw new BadInputException("line " + (line + 1) + ": " + e.getMessage());
      }
    }
    return games;
  }

  List<Move> movesByPeople() {
    List<Move> moves = new ArrayList<>();
    Position position = Position.start(game.rules());
    for (int ply = 0; ply < game.ply(); ply++) {
      if (!movers.get(ply).equals(PROGRAM)) {
        moves.add(new Move(movers.get(ply), position, game.move(ply)));
      }
      position = position.play(game.move(ply));
    }
    return moves;
  }

  private static List<String> cells(String text, String separator) {
    return text.isEmpty() ? List.of() : List.of(text.split(separator, -1));
  }
}
