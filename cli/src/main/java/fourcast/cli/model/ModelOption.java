package fourcast.cli.model;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of a command that can look at another model than the one in use. */
public final class ModelOption {
  @Option(
      names = "--model",
      paramLabel = "FILE",
      order = 600,
      description = "This model, in place of the one in use.")
  private @Nullable Path file;

  public @Nullable Path file() {
    return file;
  }
}
