package fourcast.cli.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;

/**
 * The launcher hides the JVM's warning about the Vector API by passing the real standard error on
 * another descriptor. This takes it back.
 */
final class StandardError {
  private StandardError() {}

  static PrintStream restore() {
    Integer number = Integer.getInteger("fourcast.stderr");
    if (number != null) {
      // Opening /dev/fd/N instead would fail on a socket, and lose a file's shared offset.
      FileDescriptor descriptor = new FileDescriptor();
      try {
        Field field = FileDescriptor.class.getDeclaredField("fd");
        field.setAccessible(true);
        field.setInt(descriptor, number);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("cannot reach standard error", e);
      }
      System.setErr(
          new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8));
    }
    return System.err;
  }
}
