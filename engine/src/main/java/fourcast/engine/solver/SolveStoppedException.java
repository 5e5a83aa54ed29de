package fourcast.engine.solver;

/** A solve ended early because {@link Solver#stopWhen} said so. The solver can be used again. */
public final class SolveStoppedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SolveStoppedException() {
    super("the solve was stopped", null, false, false);
  }
}
