package fourcast.cli.command;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/**
 * The one command that a command line names.
 *
 * @param name its full name, such as "fourcast book query"
 * @param arguments the rest of the line, including common options that came before the name
 */
record Invocation(String name, Subcommand command, List<String> arguments) {
  static Invocation of(CommandGroup root, String... args) {
    List<String> rest = new ArrayList<>(List.of(args));
    String name = "fourcast";
    Subcommand command = root;
    int at = 0;
    while (command instanceof CommandGroup group && at < rest.size()) {
      String word = rest.get(at);
      Class<? extends Subcommand> member = group.members().get(word);
      if (member != null) {
        name += " " + rest.remove(at);
        command = create(member);
      } else if (word.equals("help")) {
        rest.set(at, "--help");
      } else if (word.startsWith("-")) {
        at += word.equals("--home") ? 2 : 1;
      } else {
        throw new BadInputException(
            "there is no command %s: %s has %s"
                .formatted(Excerpt.of(word), name, String.join(", ", group.members().keySet())));
      }
    }
    return new Invocation(name, command, rest);
  }

  /** A parser for the arguments. Only a group's help needs its members. */
  CommandLine parser() {
    CommandLine parser = new CommandLine(command).setCommandName(name);
    if (command instanceof CommandGroup group && !arguments.equals(List.of("--version"))) {
      group.members().forEach((word, member) -> parser.addSubcommand(word, create(member)));
    }
    // A player's name may start with @, which picocli would read as a file of arguments.
    return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static Subcommand create(Class<? extends Subcommand> type) {
    try {
      var constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create " + type.getName(), e);
    }
  }
}
