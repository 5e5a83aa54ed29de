package fourcast.cli.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** A way to damage a file. */
enum Harm {
  TRUNCATED,
  FLIPPED,
  DELETED;

  /** Gives the bytes that are left. */
  byte[] apply(Path file, Random random) throws IOException {
    byte[] bytes = Homes.read(file);
    // Headers are small and decide much, so they get a quarter of the harm.
    int at = random.nextInt(random.nextInt(4) == 0 ? Math.min(32, bytes.length) : bytes.length);
    if (this == DELETED) {
      Files.delete(file);
      return new byte[0];
    } else if (this == TRUNCATED) {
      bytes = Arrays.copyOf(bytes, at);
    } else {
      bytes[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
    }
    Files.write(file, bytes);
    return bytes;
  }
}
