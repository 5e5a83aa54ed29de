package fourcast.cli.bench;

import fourcast.cli.command.CommandGroup;
import picocli.CommandLine.Command;

/** The {@code bench} commands. */
@Command(description = "Measure speed and strength.")
public final class BenchCommand extends CommandGroup {
  public BenchCommand() {
    add("import", ImportBench.class);
  }
}
