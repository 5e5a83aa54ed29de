package fourcast.cli.faults;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The header or a frame of a log, read as docs/formats.md says and not by the product's code. */
record LogPart(ByteBuffer log, int from, int to) {
  private static final int HEADER = 24;

  /** The parts of an undamaged log. */
  static List<LogPart> of(byte[] bytes) {
    ByteBuffer log = ByteBuffer.wrap(bytes);
    List<LogPart> parts = new ArrayList<>(List.of(new LogPart(log, 0, HEADER)));
    for (int at = HEADER; at < bytes.length; at = parts.get(parts.size() - 1).to()) {
      parts.add(new LogPart(log, at, at + 8 + log.getShort(at + 2)));
    }
    return parts;
  }

  /** The numbers of the games in these frames, but for those whose place another has taken. */
  static List<Long> gameNumbers(List<LogPart> frames) {
    Set<Long> replaced =
        frames.stream()
            .filter(frame -> (frame.log.get(frame.from + 10) & 0x20) != 0)
            .map(frame -> frame.log.getLong(frame.to - 12))
            .collect(Collectors.toSet());
    return frames.stream()
        .filter(frame -> !replaced.contains((long) frame.from))
        .map(frame -> (long) frame.log.getInt(frame.from + 4))
        .toList();
  }

  boolean isFrame() {
    return from > 0;
  }

  boolean isIntactIn(byte[] damaged) {
    return ByteBuffer.wrap(leftIn(damaged)).equals(log.slice(from, to - from));
  }

  /** What stands in this part's place. */
  byte[] leftIn(byte[] damaged) {
    return Arrays.copyOfRange(
        damaged, Math.min(from, damaged.length), Math.min(to, damaged.length));
  }
}
