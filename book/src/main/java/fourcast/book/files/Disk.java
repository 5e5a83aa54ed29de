package fourcast.book.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What every kind of stored file asks of the file system. */
public final class Disk {
  /** How java.io words a failure to open: the path, then the system's reason in brackets. */
  private static final Pattern BRACKETED_REASON = Pattern.compile(".* \\(([^()]+)\\)");

  private Disk() {}

  /** Gives a finished file its name, in one step that outlasts a power cut. */
  public static void publish(Path finished, Path name) throws IOException {
    Files.move(finished, name, ATOMIC_MOVE);
    try (FileChannel folder = FileChannel.open(name.toAbsolutePath().getParent(), READ)) {
      folder.force(true);
    } catch (IOException ignored) {
      // Windows cannot open a folder, and makes the new name durable by itself.
    }
  }

  /** The matching entries of a folder; none if there is no such folder. */
  public static List<Path> list(Path folder, String glob) throws IOException {
    List<Path> paths = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, glob)) {
        for (Path path : listing) {
          paths.add(path);
        }
      }
    }
    return paths;
  }

  /** A failure whose message a user can act on. Java's own often give only a path, or none. */
  public static UncheckedIOException failure(String action, Path file, IOException cause) {
    IOException explained = explained(action, file, cause);
    return new UncheckedIOException(explained.getMessage(), explained);
  }

  static IOException explained(String action, Path file, IOException cause) {
    Throwable original = cause instanceof Explained earlier ? earlier.original : cause;
    return new Explained("cannot " + action + " " + file + ": " + reason(original), original);
  }

  private static String reason(Throwable cause) {
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    } else if (cause instanceof FileAlreadyExistsException) {
      return message + " is not a folder";
    } else if (cause instanceof NoSuchFileException) {
      return message + " does not exist";
    } else if (cause instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    Matcher bracketed = BRACKETED_REASON.matcher(message);
    return cause instanceof FileNotFoundException && bracketed.matches()
        ? bracketed.group(1)
        : message;
  }

  /**
   * Lets a caller name its own file and action, without repeating those of the step that failed.
   */
  private static final class Explained extends IOException {
    private static final long serialVersionUID = 1L;

    private final Throwable original;

    Explained(String message, Throwable original) {
      super(message, original);
      this.original = original;
    }
  }
}
