package fourcast.cli.faults;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Homes as folders of files. */
final class Homes {
  private Homes() {}

  static List<Path> files(Path home) {
    return everything(home).stream().filter(Files::isRegularFile).toList();
  }

  /** The folder and all within it, each folder before its content. */
  static List<Path> everything(Path folder) {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every byte of every file, for comparing. Empty files, such as locks, are left out. */
  static Map<Path, String> snapshot(Path home) {
    Map<Path, String> files = new TreeMap<>();
    for (Path file : files(home)) {
      files.put(home.relativize(file), HexFormat.of().formatHex(read(file)));
    }
    files.values().removeIf(String::isEmpty);
    return files;
  }

  static Path copy(Path home, Path to) throws IOException {
    delete(to);
    for (Path path : everything(home)) {
      Files.copy(path, to.resolve(home.relativize(path)));
    }
    return to;
  }

  static void delete(Path folder) throws IOException {
    for (Path path : everything(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
      Files.delete(path);
    }
  }
}
