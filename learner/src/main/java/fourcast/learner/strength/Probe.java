package fourcast.learner.strength;

import fourcast.engine.eval.Evaluation;
import fourcast.engine.eval.TermBoard;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.search.Limits;
import fourcast.engine.search.Search;
import fourcast.engine.solver.Solver;
import fourcast.learner.selfplay.SelfPlay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A quick test of an evaluation on random middle-game positions in which a mistake is possible. The
 * search is small, so that the evaluation decides.
 */
public final class Probe {
  public static final int NODES = 200;

  private static final int POSITIONS = 500;
  private static final int MOST_EMPTY_CELLS = 26;

  private record Question(Position position, List<Integer> goodColumns) {}

  private final Rules rules;
  private final List<Question> questions = new ArrayList<>();

  /** It is the same for every run, and has no positions for rules that cannot be solved. */
  public Probe(Rules rules) {
    this.rules = rules;
    if (Solver.canSolve(rules)) {
      Solver solver = new Solver(rules, 8 << 20, 1);
      SplittableRandom random = new SplittableRandom(0);
      TermBoard board = new TermBoard(rules);
      int earliest = Math.max(SelfPlay.FIRST_EXACT_PLY, rules.cells() - MOST_EMPTY_CELLS);
      for (int tries = 0; tries < 20 * POSITIONS && questions.size() < POSITIONS; tries++) {
        Position position =
            SelfPlay.randomStart(rules, board, earliest + random.nextInt(6), random);
        if (position.ply() >= earliest) {
          ask(position, board, solver);
        }
      }
    }
  }

  /** The share of positions in which the move worsens the exact result; NaN without any. */
  public double errorRate(Evaluation evaluation) {
    Search search = new Search(rules, evaluation);
    SplittableRandom random = new SplittableRandom(0);
    int errors = 0;
    for (Question question : questions) {
      int column = search.run(question.position(), Limits.NONE.withNodes(NODES), random).column();
      errors += question.goodColumns().contains(column) ? 0 : 1;
    }
    return (double) errors / questions.size();
  }

  private void ask(Position position, TermBoard board, Solver solver) {
    board.set(position);
    int sensible = Integer.bitCount(board.sensibleColumns());
    if (sensible > 1) {
      int[] outcomes = solver.outcomeColumns(position);
      int best = Arrays.stream(outcomes).max().orElseThrow();
      List<Integer> good =
          Arrays.stream(position.legalMoves()).filter(c -> outcomes[c] == best).boxed().toList();
      if (good.size() < sensible) {
        questions.add(new Question(position, good));
      }
    }
  }
}
