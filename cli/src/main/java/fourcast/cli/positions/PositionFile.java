package fourcast.cli.positions;

import fourcast.cli.command.PositionLines;
import fourcast.cli.terminal.LineReader;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.solver.Solver;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Reads a set of positions, plain or gzipped, knowing each line's format by its content. One bad
 * line refuses the file, since a figure for part of a set would pass for the whole.
 */
public final class PositionFile {
  /** What a spreadsheet may put around cells. A line of nothing else is blank. */
  static final String SEPARATORS = ",;\" \t\u00a0";

  private static final int GZIP_FIRST_BYTE = 0x1f;

  private final Path file;
  private final Rules rules;
  private final boolean zeroBased;

  private PositionFile(Path file, Rules rules, boolean zeroBased) {
    this.file = file;
    this.rules = rules;
    this.zeroBased = zeroBased;
  }

  /** The first {@code most} positions, of which there is at least one. */
  public static List<TestPosition> read(Path file, Rules rules, boolean zeroBased, int most)
      throws IOException {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new BadInputException(file + (Files.exists(file) ? " is a folder" : ": no such file"));
    }
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = unpacked(raw)) {
      return new PositionFile(file, rules, zeroBased).read(new LineReader(in), most);
    } catch (ZipException | EOFException e) {
      throw new BadInputException(file + " is damaged gzip");
    }
  }

  private List<TestPosition> read(LineReader lines, int most) throws IOException {
    List<TestPosition> positions = new ArrayList<>();
    for (int number = 1; positions.size() < most; number++) {
      try {
        String line = lines.readLine();
        if (line == null) {
          break;
        } else if (new StringTokenizer(line.strip(), SEPARATORS).hasMoreTokens()
            && !line.startsWith("#")) {
          positions.add(checked(parse(number, line.strip())));
        }
      } catch (BadInputException e) {
        throw new BadInputException(file + ", line " + number + ": " + e.getMessage());
      }
    }
    if (positions.isEmpty()) {
      throw new BadInputException(file + " holds no positions");
    }
    return positions;
  }

  private TestPosition parse(int number, String line) throws IOException {
    if (line.startsWith("{")) {
      return KaggleLine.parse(number, line, rules);
    }
    return UciLine.matches(line)
        ? UciLine.parse(number, line, rules)
        : MovesLine.parse(number, PositionLines.fields(line), rules, zeroBased);
  }

  private TestPosition checked(TestPosition test) {
    Position position = test.position();
    List<Integer> values = test.truth().values();
    if (position.isOver()) {
      throw new BadInputException("the game is already over");
    } else if (test.truth().isPerColumn() && values.size() != rules.width()) {
      throw new BadInputException(
          "a position without spaces is followed by one value or by %d, not %d"
              .formatted(rules.width(), values.size()));
    }
    for (int column = 0; column < values.size(); column++) {
      boolean full = test.truth().isPerColumn() && !position.canPlay(column);
      int value = values.get(column);
      if (full ? value != Solver.FULL : Math.abs((long) value) > rules.cells() / 2) {
        throw new BadInputException(
            full
                ? "column " + (column + 1) + " is full, yet has a value"
                : "no score can be " + value + " here");
      }
    }
    return test;
  }

  private static InputStream unpacked(InputStream raw) throws IOException {
    PushbackInputStream in = new PushbackInputStream(raw);
    int first = in.read();
    if (first >= 0) {
      in.unread(first);
    }
    return first == GZIP_FIRST_BYTE ? new GZIPInputStream(in) : in;
  }
}
