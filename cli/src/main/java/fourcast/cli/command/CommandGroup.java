package fourcast.cli.command;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Command;

/**
 * A command that only holds others. They are listed here and not in picocli's annotation, so that a
 * run pays for reading the options of one command, not of all.
 */
@Command(synopsisSubcommandLabel = "COMMAND", commandListHeading = "%nCommands:%n")
public abstract class CommandGroup extends Subcommand {
  private final Map<String, Class<? extends Subcommand>> members = new LinkedHashMap<>();

  /** Adds a command; help lists them in this order. It needs a constructor without arguments. */
  protected final void add(String name, Class<? extends Subcommand> command) {
    members.put(name, command);
  }

  /** Called without a member's name, a group is bad usage. */
  @Override
  protected final int run() {
    return BAD_INPUT;
  }

  final Set<String> names() {
    return members.keySet();
  }

  /** A new instance of the command with one of the {@link #names}. */
  final Subcommand member(String name) {
    Class<? extends Subcommand> type = Objects.requireNonNull(members.get(name));
    try {
      var constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create " + type.getName(), e);
    }
  }
}
