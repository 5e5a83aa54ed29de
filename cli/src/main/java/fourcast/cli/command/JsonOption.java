package fourcast.cli.command;

import picocli.CommandLine.Option;

/** The option of a command that can print its results as JSON. */
public final class JsonOption {
  @Option(names = "--json", order = 800, description = "Print the results as JSON.")
  private boolean json;

  public boolean wanted() {
    return json;
  }
}
