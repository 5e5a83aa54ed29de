package fourcast.cli.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** Ways in which the system itself refuses to write to a folder. They need Linux. */
enum BadDisk {
  FULL("No space left on device"),
  MOUNTED_READ_ONLY("Read-only file system"),
  WITHOUT_PERMISSION("Permission denied");

  static final int PAGE = 4096;

  final String reason;

  BadDisk(String reason) {
    this.reason = reason;
  }

  /**
   * The start of a command line. The rest of it sees a small disk of its own in the folder, which
   * ends with it; or, as root, loses the right to ignore permissions.
   */
  List<String> wrapper(Path folder) {
    if (this != WITHOUT_PERMISSION) {
      String mount = "mount -t tmpfs -o size=4m tmpfs \"$0\" && exec \"$@\"";
      return List.of("unshare", "--map-root-user", "--mount", "sh", "-c", mount, folder.toString());
    }
    return System.getProperty("user.name").equals("root")
        ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
        : List.of();
  }

  /** Whether this system lets a process be wrapped so. */
  boolean isAvailable(Path folder) throws InterruptedException {
    List<String> command = new ArrayList<>(wrapper(folder));
    command.add("true");
    try {
      return new ProcessBuilder(command).start().waitFor() == 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** For the wrapped process. A full disk keeps so many pages free. */
  void spoil(Path folder, int freePages) throws IOException, InterruptedException {
    switch (this) {
      case FULL -> {
        // A deleted segment keeps its room until its mapping is collected, which must not be later.
        System.gc();
        Thread.sleep(50);
        long free = Files.getFileStore(folder).getUsableSpace();
        Files.write(folder.resolve("ballast"), new byte[(int) free - freePages * PAGE]);
      }
      case MOUNTED_READ_ONLY -> remount(folder, "ro");
      case WITHOUT_PERMISSION -> permit(folder, "r-x------");
    }
  }

  void mend(Path folder) throws IOException, InterruptedException {
    switch (this) {
      case FULL -> Files.delete(folder.resolve("ballast"));
      case MOUNTED_READ_ONLY -> remount(folder, "rw");
      case WITHOUT_PERMISSION -> permit(folder, "rwx------");
    }
  }

  private static void remount(Path folder, String mode) throws IOException, InterruptedException {
    ProcessBuilder mount =
        new ProcessBuilder("mount", "-o", "remount,bind," + mode, folder.toString());
    assertThat(mount.inheritIO().start().waitFor()).as("mount's status").isZero();
  }

  private static void permit(Path folder, String rights) throws IOException {
    for (Path path : Homes.everything(folder)) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(rights));
    }
  }
}
