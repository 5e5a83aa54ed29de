package fourcast.cli;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The manual page in roff, made of the commands' own help. */
final class ManualPage {
  private static final String ENDING =
      """
      .SH ENVIRONMENT
      .TP
      .B FOURCAST_HOME
      Where games and trained models are kept, unless \\-\\-home says otherwise.
      .TP
      .B FOURCAST_CACHE
      The folder for the class data that shortens start-up, or "off".
      .TP
      .B FOURCAST_JAVA_OPTS
      JVM options that override the launcher's, such as \\-Xmx256m.
      .TP
      .B JAVA_HOME
      The JDK to use, 17 or newer.
      .TP
      .B NO_COLOR
      Plain output on a terminal.
      .SH EXIT STATUS
      0 when done, 2 for bad usage or input, and 1 for any other failure.
      .SH SEE ALSO
      The manual in the docs folder, which starts at README.md.
      """;

  private final StringBuilder page = new StringBuilder();
  private final CommandSpec root;

  private ManualPage(CommandSpec root) {
    this.root = root;
  }

  /** The page of a tree of commands. The root's options are taken to be every command's. */
  static String of(CommandLine tree, String version) {
    ManualPage manual = new ManualPage(tree.getCommandSpec());
    manual.writeAll(version);
    return manual.page + ENDING;
  }

  private void writeAll(String version) {
    line(".TH FOURCAST 1 \"\" \"" + version + "\"");
    line(".nh\n.ad l\n.SH NAME");
    line("fourcast \\- " + escape(String.join(" ", root.usageMessage().description())));
    line(".SH SYNOPSIS\n.B fourcast\nCOMMAND [OPTIONS]\n.SH DESCRIPTION");
    writeProse(root.usageMessage().footer());
    line(".SH OPTIONS\nEvery command takes these.");
    root.options().forEach(this::writeArgument);
    line(".SH COMMANDS");
    root.subcommands().values().forEach(this::writeCommand);
  }

  private void writeCommand(CommandLine parser) {
    CommandSpec command = parser.getCommandSpec();
    if (command.usageMessage().hidden()) {
      return;
    }
    line(".SS " + escape(parser.getHelp().synopsis(0).strip().replaceAll("\\s+", " ")));
    writeProse(command.usageMessage().description());
    List<OptionSpec> own =
        command.options().stream()
            .filter(option -> root.findOption(option.longestName()) == null)
            .toList();
    Stream.<ArgSpec>concat(command.positionalParameters().stream(), own.stream())
        .filter(argument -> !argument.hidden())
        .forEach(this::writeArgument);
    if (command.subcommands().isEmpty()) {
      writeProse(command.usageMessage().footer());
    }
    command.subcommands().values().forEach(this::writeCommand);
  }

  private void writeArgument(ArgSpec argument) {
    String label = argument.paramLabel();
    if (argument instanceof OptionSpec option) {
      label = String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + label : "");
    }
    line(".TP\n\\fB" + escape(label) + "\\fR");
    lines(argument.description()).forEach(text -> line(escape(text.strip())));
  }

  /** Help's lines are paragraphs. An indented one is an example or a table's row, kept as it is. */
  private void writeProse(String... paragraphs) {
    for (String text : lines(paragraphs)) {
      line(text.startsWith(" ") ? ".nf\n" + escape(text) + "\n.fi" : ".PP\n" + escape(text));
    }
  }

  /** picocli's texts are format strings. */
  private static List<String> lines(String... texts) {
    return Stream.of(texts)
        .flatMap(text -> text.replace("%n", "\n").replace("%%", "%").lines())
        .filter(text -> !text.isBlank())
        .toList();
  }

  private static String escape(String text) {
    String escaped = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
    escaped = escaped.replace("\"", "\\(dq");
    return escaped.startsWith(".") ? "\\&" + escaped : escaped;
  }

  private void line(String roff) {
    page.append(roff).append('\n');
  }
}
