package fourcast.engine.solver;

/**
 * A position on the solver's stack, in which the mover has a real choice: nobody can win at once,
 * and at least two moves are safe. Nodes are allocated once and overwritten.
 */
final class Node {
  long own;
  long opponent;
  long ownThreats;
  long opponentThreats;

  /** The lines that hold a disc of the mover, as a line set of {@link MoveOrder}. */
  long ownLines;

  long opponentLines;

  /** The lines that hold two discs or more. */
  long crowdedLines;

  int empties;

  /** The score that the mover tries to reach. */
  int goal;

  long key;

  /** The parent's move that led here, before any forced moves. */
  long move;

  /** The threats of the parent's mover after {@link #move}. */
  long moveThreats;

  /** How promising {@link #move} looks. */
  int rating;
}
