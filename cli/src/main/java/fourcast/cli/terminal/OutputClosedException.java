package fourcast.cli.terminal;

/** Nobody reads standard output any more, as after {@code | head}: stop without a message. */
public final class OutputClosedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  OutputClosedException(Throwable cause) {
    super(cause);
  }
}
