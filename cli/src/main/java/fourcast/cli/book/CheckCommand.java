package fourcast.cli.book;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.Library;
import fourcast.book.openings.Openings;
import fourcast.book.scores.ProvenScores;
import fourcast.book.store.Findings;
import fourcast.cli.command.JsonOption;
import fourcast.cli.command.RuleOptions;
import fourcast.cli.command.Subcommand;
import fourcast.cli.terminal.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Check every byte of the logs and the book.",
    footer = {
      "%nIt repairs nothing. The exit status is 1 if something is damaged.",
      "The rule options choose whose solved openings to check."
    })
final class CheckCommand extends Subcommand {
  @Mixin private JsonOption json = new JsonOption();
  @Mixin private RuleOptions ruleOptions = new RuleOptions();

  private final List<String> problems = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  @Override
  protected int run() {
    try (Library library = Library.open(home(), console()::warn);
        ProvenScores proven = new ProvenScores(home(), console()::warn)) {
      long games = note(library.checkGames());
      long selfPlay = note(library.checkSelfPlay());
      long scores = note(proven.check());
      boolean needsRebuild = !problems.isEmpty();
      Openings.load(models(), home(), ruleOptions.rules(), problems::add);
      if (json.wanted()) {
        Json.printObject(
            console(),
            out -> {
              out.writeBooleanField("ok", problems.isEmpty());
              out.writeNumberField("games", games);
              out.writeNumberField("selfPlay", selfPlay);
              out.writeNumberField("scores", scores);
              writeTexts(out, "problems", problems);
              writeTexts(out, "remarks", remarks);
            });
      } else {
        remarks.forEach(console()::println);
        problems.forEach(console()::println);
        console()
            .println(
                "%s Intact records: games %d, self-play %d, scores %d."
                    .formatted(
                        problems.isEmpty() ? "The book is sound." : "The book is damaged.",
                        games,
                        selfPlay,
                        scores));
      }
      if (needsRebuild) {
        console().note("'fourcast book rebuild' sets damaged records aside and repairs the rest.");
      }
    }
    return problems.isEmpty() ? OK : FAILED;
  }

  private long note(Findings findings) {
    problems.addAll(findings.problems());
    remarks.addAll(findings.remarks());
    return findings.records();
  }

  private static void writeTexts(JsonGenerator out, String field, List<String> texts)
      throws IOException {
    out.writeFieldName(field);
    out.writeArray(texts.toArray(new String[0]), 0, texts.size());
  }
}
