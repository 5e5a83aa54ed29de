package fourcast.cli;

import fourcast.cli.command.CommandTree;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.Environment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Writes the archives' manual page and completion scripts. */
final class ShareFolder {
  private ShareFolder() {}

  /** Takes the folder to fill. */
  public static void main(String[] args) throws IOException {
    Path share = Path.of(args[0]);
    String page = ManualPage.of(CommandTree.of(new FourcastCommand()), output("--version").strip());
    write(share.resolve("man/man1/fourcast.1"), page);
    write(share.resolve("bash-completion/completions/fourcast"), output("completion", "bash"));
    write(share.resolve("zsh/fourcast.zsh"), output("completion", "zsh"));
    write(share.resolve("fish/vendor_completions.d/fourcast.fish"), output("completion", "fish"));
  }

  private static String output(String... command) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Console console =
        new Console(InputStream.nullInputStream(), out, System.err, Environment.piped(Map.of()));
    if (Main.run(console, command) != 0) {
      throw new IOException("fourcast " + String.join(" ", command) + " failed");
    }
    return out.toString(StandardCharsets.UTF_8);
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
