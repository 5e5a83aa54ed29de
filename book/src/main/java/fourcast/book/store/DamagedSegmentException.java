package fourcast.book.store;

import java.nio.file.Path;

/** A segment cannot be trusted, and has to be derived from its log again. */
final class DamagedSegmentException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Path file;

  DamagedSegmentException(Path file, Throwable cause) {
    super(file + " is damaged", cause);
    this.file = file;
  }

  Path file() {
    return file;
  }
}
