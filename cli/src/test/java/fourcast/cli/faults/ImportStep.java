package fourcast.cli.faults;

import fourcast.engine.player.RandomPlayer;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** An import of games that all differ, in which one person has every first seat. */
record ImportStep(List<Entry> games) implements Step {
  static ImportStep of(String name, int count, Random random) {
    RandomPlayer player = new RandomPlayer(random);
    Set<Entry> games = new LinkedHashSet<>();
    while (games.size() < count) {
      Position game = Position.start(Rules.STANDARD);
      while (!game.isOver()) {
        game = game.play(player.choose(game));
      }
      games.add(new Entry(game.toString(), List.of(name, "guest " + random.nextInt(20))));
    }
    return new ImportStep(List.copyOf(games));
  }

  @Override
  public List<String> args() {
    return List.of("games", "import", "--json", "-");
  }

  @Override
  public String input() {
    return games.stream()
        .map(game -> game.moves() + "," + String.join(",", game.players()) + "\n")
        .collect(Collectors.joining("", "moves,player1,player2\n", ""));
  }

  @Override
  public List<Entry> after(List<Entry> before, String output) {
    Set<Entry> known = Set.copyOf(before);
    List<Entry> all = new ArrayList<>(before);
    games.stream().filter(game -> !known.contains(game)).forEach(all::add);
    return all;
  }

  /** Any first part of the file. */
  @Override
  public boolean mayLeave(List<Entry> before, String output, List<Entry> found) {
    List<Entry> all = after(before, output);
    return found.size() >= before.size()
        && found.size() <= all.size()
        && found.equals(all.subList(0, found.size()));
  }
}
