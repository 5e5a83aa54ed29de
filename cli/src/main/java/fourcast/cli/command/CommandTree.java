package fourcast.cli.command;

import picocli.CommandLine;

/** All the commands at once, for what describes them. Running one needs only {@link Invocation}. */
public final class CommandTree {
  private CommandTree() {}

  /** The root's parser, with every command nested in it and examples in their help. */
  public static CommandLine of(CommandGroup root) {
    return of("fourcast", root, new Examples()).setCommandName("fourcast");
  }

  private static CommandLine of(String name, Subcommand command, Examples examples) {
    CommandLine parser = new CommandLine(command).setCaseInsensitiveEnumValuesAllowed(true);
    examples.addTo(parser.getCommandSpec().usageMessage(), name);
    if (command instanceof CommandGroup group) {
      for (String word : group.names()) {
        parser.addSubcommand(word, of(name + " " + word, group.member(word), examples));
      }
    }
    return parser;
  }
}
