package fourcast.book;

import static fourcast.book.Games.all;
import static fourcast.book.Games.played;
import static fourcast.book.Games.position;
import static org.assertj.core.api.Assertions.assertThat;

import fourcast.engine.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that was left and taken up again counts once. */
class TakingUpTest {
  @TempDir Path home;
  @TempDir Path otherHome;

  @Test
  void theLibraryIsAsIfEachGameHadBeenSavedOnlyInItsLastState() {
    Random random = new Random(3);
    List<GameRecord> standing = new ArrayList<>();
    try (Library library = open(home);
        Library plain = open(otherHome)) {
      // Enough saves for several merges, in which a count meets what takes it back.
      for (int i = 0; i < 40; i++) {
        GameRecord game = played(Games.playout(Rules.STANDARD, random, i % 3 == 0 ? 42 : 3), "Ada");
        List<StoredGame> unfinished = library.unfinishedGames(3);
        if (unfinished.size() == 3) {
          StoredGame left = unfinished.get(random.nextInt(3));
          library.replace(left, game);
          standing.remove(left.game());
          assertThat(library.game(left.number())).isEmpty();
        } else {
          library.record(game);
        }
        standing.add(game);
      }
      standing.forEach(plain::record);
      assertThat(standing).hasSizeLessThan(30);
      assertThat(answers(library)).isEqualTo(answers(plain));
      library.rebuild();
      assertThat(answers(library)).isEqualTo(answers(plain));
      assertThat(library.forget("Ada")).isEqualTo(plain.forget("Ada"));
      assertThat(answers(library)).isEqualTo(answers(plain));
    }
  }

  @Test
  void aGameIsTakenUpOnceAndLaterTriesAreNewGames() {
    try (Library library = open(home)) {
      StoredGame left = library.record(played(position("12"), "Ada"));
      StoredGame won = library.replace(left, played(position("1212121"), "Ada"));
      StoredGame other = library.replace(left, played(position("123"), "Ada"));
      StoredGame afterTheEnd = library.replace(won, played(position("4"), "Ada"));
      assertThat(all(library)).containsExactly(won, other, afterTheEnd);
      assertThat(library.counts(position("")).get(0)).isEqualTo(new Counts(1, 0, 0, 1));
    }
  }

  @Test
  void damageToTheEarlierRecordTakesNothingFromOtherGames() throws IOException {
    try (Library library = open(home)) {
      StoredGame left = library.record(played(position("12"), "Ada"));
      library.record(played(position("12"), "Bo"));
      library.replace(left, played(position("1212121"), "Ada"));
      byte[] log = Files.readAllBytes(home.resolve("games.log"));
      log[30] ^= 1;
      Files.write(home.resolve("games.log"), log);
      library.rebuild();
      assertThat(library.counts(position("")).get(0)).isEqualTo(new Counts(1, 0, 0, 1));
    }
  }

  @Test
  void aNameThatOnlyAReplacedRecordHoldsIsForgotten() throws IOException {
    try (Library library = open(home)) {
      library.replace(library.record(played(position("1"), "Ada")), played(position("12"), "Bo"));
      assertThat(library.forget("Ada")).isPresent();
      assertThat(Files.readAllBytes(home.resolve("games.log"))).asString().doesNotContain("Ada");
    }
  }

  private static List<Object> answers(Library library) {
    LibrarySize size = library.size();
    List<Object> answers = new ArrayList<>();
    answers.add(List.of(size.played(), size.unfinished(), size.positions()));
    answers.add(all(library).stream().map(StoredGame::game).toList());
    answers.add(library.unfinishedGames(99).stream().map(StoredGame::game).toList());
    answers.add(library.gamesOf("ada", rules -> true, 99));
    answers.add(library.newestGames(Rules.STANDARD, 1 << 20).size());
    for (String moves : List.of("", "1", "2", "3", "4")) {
      answers.add(library.counts(position(moves)));
      answers.add(library.countsAgainst("Ada", position(moves)));
    }
    return answers;
  }

  private static Library open(Path folder) {
    return Library.open(folder, notice -> {});
  }
}
