package fourcast.cli.players;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.player.GreedyPlayer;
import fourcast.engine.player.Player;
import fourcast.engine.player.RandomPlayer;
import fourcast.engine.rules.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A kind of player: its name, the options that it takes, and how it is made. */
record PlayerKind(String name, List<String> options, Maker maker) {
  static final String HUMAN = "human";

  private static final long USUAL_NODES = 100_000;

  /** The nodes that each level may search for a move. */
  private static final long[] LEVEL_NODES = {
    10, 40, 150, 500, 1_500, 5_000, 20_000, 80_000, 400_000, 2_000_000
  };

  static final int LEVELS = LEVEL_NODES.length;

  /** Does the slow or fallible work once, so that each game's player is then quick to make. */
  interface Maker {
    Function<RandomGenerator, Player> prepare(PlayerOptions options, Programs programs);
  }

  static PlayerKind named(String name) {
    for (PlayerKind kind : all()) {
      if (kind.name.equalsIgnoreCase(name)) {
        return kind;
      }
    }
    throw new BadInputException(
        "there is no player " + Excerpt.of(name) + ": the kinds are " + PlayerSpec.KINDS);
  }

  /** Add a new kind here. */
  private static List<PlayerKind> all() {
    List<PlayerKind> kinds = new ArrayList<>();
    kinds.add(new PlayerKind(HUMAN, List.of("name"), (options, programs) -> refusePerson()));
    kinds.add(new PlayerKind("random", List.of(), (options, programs) -> RandomPlayer::new));
    kinds.add(new PlayerKind("greedy", List.of(), (options, programs) -> GreedyPlayer::new));
    kinds.add(
        new PlayerKind(
            "hand",
            List.of("depth", "nodes", "time", "book", "adapt"),
            (options, programs) ->
                programs.hand(options.limits(USUAL_NODES), options.isOn("book", false))));
    kinds.add(
        new PlayerKind(
            "net",
            List.of("depth", "nodes", "time", "model", "book", "adapt"),
            (options, programs) ->
                programs.net(
                    options.model(), options.limits(USUAL_NODES), options.isOn("book", false))));
    kinds.add(new PlayerKind("perfect", List.of(), (options, programs) -> programs.perfect()));
    for (int level = 1; level <= LEVELS; level++) {
      long nodes = LEVEL_NODES[level - 1];
      kinds.add(
          new PlayerKind(
              "level" + level,
              List.of("model", "book", "adapt"),
              (options, programs) ->
                  programs.net(
                      options.model(), options.limits(nodes), options.isOn("book", true))));
    }
    return kinds;
  }

  private static Function<RandomGenerator, Player> refusePerson() {
    throw new BadInputException("this command needs a program; people take a seat in 'play'");
  }
}
