package fourcast.cli.faults;

import static org.assertj.core.api.Assertions.assertThat;

import fourcast.book.openings.Openings;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.solver.Solver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Solving the openings of a small board. */
record BuildStep(Rules rules, int ply) implements Step {
  private static final Map<Rules, Solver> SOLVERS = new HashMap<>();

  @Override
  public List<String> args() {
    String size = rules.width() + "x" + rules.height();
    return List.of(
        "book", "build", "--json", "--size=" + size, "--ply=" + ply, "--memory=2", "--threads=1");
  }

  /** Every score in the file is the solver's, and a reported build lacks none. */
  @Override
  public void checkFiles(Path home, boolean reported) {
    List<String> warnings = new ArrayList<>();
    Openings openings = Openings.load(home.resolve("none"), home, rules, warnings::add);
    assertThat(warnings).as("damage to the openings").isEmpty();
    check(Position.start(rules), openings, reported, new HashSet<>());
  }

  private void check(Position position, Openings openings, boolean complete, Set<String> seen) {
    if (position.isOver() || !seen.add(position.boardKey())) {
      return;
    }
    OptionalInt stored = openings.scoreOf(position);
    if (complete || stored.isPresent()) {
      Solver solver = SOLVERS.computeIfAbsent(rules, any -> new Solver(rules, 4 << 20, 1));
      assertThat(stored).as("the score of %s", position).hasValue(solver.solve(position));
    }
    for (int column : position.ply() < ply ? position.legalMoves() : new int[0]) {
      check(position.play(column), openings, complete, seen);
    }
  }
}
