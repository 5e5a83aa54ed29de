package fourcast.cli.screen;

import fourcast.engine.rules.Position;
import java.util.List;

/**
 * What a {@link BoardScreen} shows. The texts may be styled, so users' text must have been made
 * safe. Each is one line, and is cut where the window ends.
 *
 * @param panel lines beside the board
 * @param news what has just happened
 * @param status what is awaited
 */
public record Frame(Position position, List<String> panel, String news, String status) {}
