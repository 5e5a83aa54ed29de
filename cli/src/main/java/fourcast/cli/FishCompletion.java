package fourcast.cli;

import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** The completion script for fish, which picocli does not write. */
final class FishCompletion {
  /** Asks whether the words so far name just this group, or this command and then its arguments. */
  private static final String CONDITION =
      """
      function __fourcast_in
          string match -qr -- "^$argv[1]\\$" (string join ' ' fourcast (commandline -opc)[2..-1])
      end
      """;

  private FishCompletion() {}

  static String of(CommandLine tree) {
    StringBuilder script = new StringBuilder(CONDITION);
    add("fourcast", tree, script);
    return script.toString();
  }

  private static void add(String name, CommandLine command, StringBuilder script) {
    Map<String, CommandLine> members = command.getSubcommands();
    String start =
        "complete -c fourcast -n '__fourcast_in \""
            + name
            + (members.isEmpty() ? "( .*)?" : "")
            + "\"'";
    for (OptionSpec option : command.getCommandSpec().options()) {
      if (!option.hidden()) {
        script.append(start).append(flags(option)).append(summary(option.description()));
      }
    }
    members.forEach(
        (word, member) -> {
          String[] description = member.getCommandSpec().usageMessage().description();
          script.append(start).append(" -f -a ").append(word).append(summary(description));
          add(name + " " + word, member, script);
        });
  }

  private static String flags(OptionSpec option) {
    StringBuilder flags = new StringBuilder();
    for (String name : option.names()) {
      flags.append(name.startsWith("--") ? " -l " + name.substring(2) : " -s " + name.substring(1));
    }
    if (option.arity().min() > 0) {
      flags.append(option.type() == Path.class ? " -r" : " -x");
    }
    Iterable<String> values = option.completionCandidates();
    if (values != null) {
      flags.append(" -a ").append(quoted(String.join(" ", values)));
    }
    return flags.toString();
  }

  private static String summary(String[] description) {
    return " -d " + quoted(description.length == 0 ? "" : description[0]) + "\n";
  }

  private static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }
}
