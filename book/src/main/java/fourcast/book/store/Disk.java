package fourcast.book.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What logs and segments both ask of the file system. */
final class Disk {
  private Disk() {}

  /** Gives a finished file its name, in one step that outlasts a power cut. */
  static void publish(Path finished, Path name) throws IOException {
    Files.move(finished, name, ATOMIC_MOVE);
    try (FileChannel folder = FileChannel.open(name.toAbsolutePath().getParent(), READ)) {
      folder.force(true);
    } catch (IOException ignored) {
      // Windows cannot open a folder, and makes the new name durable by itself.
    }
  }

  /** The matching entries of a folder; none if there is no such folder. */
  static List<Path> list(Path folder, String glob) throws IOException {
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

  /** A failure whose message a user can act on. Java's own often give only a path. */
  static UncheckedIOException failure(String action, Path file, IOException cause) {
    String reason = cause.getMessage();
    if (cause instanceof AccessDeniedException) {
      reason = "no permission for " + reason;
    } else if (cause instanceof FileAlreadyExistsException) {
      reason += " is not a folder";
    } else if (cause instanceof NoSuchFileException) {
      reason += " does not exist";
    }
    String message = "cannot " + action + " " + file + ": " + reason;
    return new UncheckedIOException(message, new IOException(message, cause));
  }
}
