package fourcast.engine.rules;

/** Input that cannot be used. The message names the cause, in words fit to show a user. */
public class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }
}
