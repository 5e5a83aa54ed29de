package fourcast.book.store;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;

/**
 * What reading every byte of a log and its segments showed.
 *
 * @param records the intact ones
 * @param problems what a rebuild would deal with
 * @param remarks what needs no action
 */
public record Findings(long records, List<String> problems, List<String> remarks) {
  static Findings of(LogFile log, Index index) throws IOException {
    List<String> problems = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    long[] records = {0};
    try (LogReader reader = log.reader()) {
      List<Span> damaged =
          reader.scan(
              LogFormat.HEADER_SIZE,
              (record, offset) -> {
                index.validate(record, offset);
                records[0]++;
              });
      for (Span damage : damaged) {
        if (log.isSetAside(damage)) {
          remarks.add(log.describe(damage) + " were set aside in " + log.asideFile(damage));
        } else {
          problems.add(log.describe(damage));
        }
      }
      for (var path : index.chain().everyFile()) {
        SegmentFile file = SegmentFile.parse(path).orElse(null);
        try {
          if (file != null && !file.isIntact()) {
            problems.add(path + " is damaged");
          } else if (file != null && !file.reflects(reader)) {
            problems.add(path + " does not match " + log.path() + ", which was cut or replaced");
          }
        } catch (NoSuchFileException e) {
          problems.add(path + " vanished during the check");
        }
      }
    }
    return new Findings(records[0], List.copyOf(problems), List.copyOf(remarks));
  }
}
