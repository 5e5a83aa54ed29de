package fourcast.book.gamefile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourcast.book.GameRecord;
import fourcast.book.Games;
import fourcast.book.Origin;
import fourcast.book.Outcome;
import fourcast.book.Seat;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileTest {
  private static final String CLEAN =
      "moves,player1,player2,result,date\n1212121,Zoë,level5,1-0,2024-01-31\n44,Bo,,0-1,\n";

  private final List<String> problems = new ArrayList<>();

  @Test
  void readsATable() throws IOException {
    List<GameRecord> games = read(CLEAN);
    assertThat(games.get(0).seats()).containsExactly(Seat.person("Zoë"), Seat.program("level5"));
    assertThat(games.get(0).date()).isEqualTo("2024-01-31");
    assertThat(games.get(1).outcome(1)).isEqualTo(Outcome.WIN);
    assertThat(problems).isEmpty();
  }

  @Test
  void readsAListOfPositionsInAnyForm() throws IOException {
    assertThat(read("# mine\n4453\n\n4,4,5,3\n\"1. d1 D2 2. e1 c1\"\nhttp://x.org/?pos=4453 \n"))
        .extracting(game -> game.position().toString())
        .containsExactly("4453", "4453", "4453", "4453");
    assertThat(problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "windows-1252,false"
  })
  void theEncodingMakesNoDifference(String charset, boolean marked) throws IOException {
    byte[] bytes = ((marked ? "\uFEFF" : "") + CLEAN).getBytes(Charset.forName(charset));
    assertThat(read(bytes)).isEqualTo(read(CLEAN));
  }

  @SuppressWarnings("StringConcatToTextBlock") // The line endings are under test.
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Club games\r\n2024\r\n\r\nMOVES;Player 1;PLAYER_2;Result;Date\r\n"
            + "1212121;Zoë;level5;1–0;31.1.2024\r\n;;;;\r\n44 ; Bo;;2;\r\n",
        "date\tnote\tresult\tplayer2\tplayer1\tmoves\r"
            + "Jan 31, 2024\t\"two\rlines\"\t\tlevel5\tZoë\t'1212121\r\t\t0-1\t\tBo\t44",
        "moves,player1,player2,date\n\"1,2,1,2,1,2,1\", \"Zoë\",level5,1/31/2024 0:00\n"
            + "result;moves;player1\n0-1;44;Bo\n"
      })
  void theLayoutMakesNoDifference(String text) throws IOException {
    assertThat(read(text)).isEqualTo(read(CLEAN));
    assertThat(problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4444444,,,|column 4 is full",
        "1212121,0-1,,|the result says a win for seat 2, but the moves a win for seat 1",
        "44,1+2,,|cannot both win",
        "44,3,,|names seat 3",
        "44,Jan-00,,|made a date of it",
        "4.45E+18,,,|spreadsheet has rounded",
        "4545444751633210000,,,|spreadsheet has rounded",
        "44,,01/02/2024,|is ambiguous",
        "44,,2024-02-30,|is not a date",
        "44,,45322,|is not a date",
        "44,,,3x3|the width must be",
        "4,4,5,3,1-0|quote a cell",
        ",1-0,,|moves are missing",
        "\"44,,,|quote is not closed"
      })
  void aBadGameCostsOnlyItsLine(String row, String cause) throws IOException {
    assertThat(read("moves,result,date,size\n1,,,\n" + row + "\n2,,,\n\"3\",,,\n")).hasSize(3);
    assertThat(problems).singleElement().asString().startsWith("3: ").contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "20240131|2024-01-31",
        "2024.01.??|2024-01",
        "Wednesday, 31st January 2024|2024-01-31",
        "31-Jan-2024 3:04 PM|2024-01-31T15:04:00",
        "2024-01-31T10:00:00.5+01:00|2024-01-31T09:00:00Z",
        "02.01.2024|2024-01-02"
      })
  void datesGetOneForm(String written, String iso) {
    assertThat(DateText.normalise(written, DateOrder.UNKNOWN)).isEqualTo(iso);
    assertThat(DateText.normalise(iso, DateOrder.UNKNOWN)).isEqualTo(iso);
  }

  @ParameterizedTest
  @ValueSource(strings = {"4453.0", "4,453", "4 453", "4.453E+03", "４４５３", "=\"4453\""})
  void aNumberFormatThatLostNoDigitIsUndone(String cell) throws IOException {
    assertThat(read("moves;player1\n" + cell + ";\033[32mAda\033[0m\n"))
        .isEqualTo(read("moves;player1\n4453;Ada\n"))
        .hasSize(1);
  }

  @Test
  void anOptionSettlesAnAmbiguousDate() {
    assertThat(DateText.normalise("01/02/2024", DateOrder.DMY)).isEqualTo("2024-02-01");
    assertThat(DateText.normalise("01/02/2024", DateOrder.MDY)).isEqualTo("2024-01-02");
  }

  @Test
  void anOverlongLineIsSkipped() throws IOException {
    assertThat(read("4".repeat(100_000) + "\n44\n")).hasSize(1);
    assertThat(problems).singleElement().asString().contains("longer than");
  }

  @ParameterizedTest
  @ValueSource(strings = {"player1,result\nAda,1-0", "\0\0\0\0", "PK\3\4"})
  void whatIsNoGameFileIsRefusedWhole(String text) {
    assertThatThrownBy(() -> read(text)).isInstanceOf(BadInputException.class);
  }

  @Test
  void anExportIsReadBackUnchangedAndHoldsNoFormula() throws IOException {
    List<String> names =
        List.of("=1+1", "'=x", "'t Hart", "\"Al\", Jr", "#1", "李", "Moves", "", "a\033[2J\tb");
    Random random = new Random(2);
    List<GameRecord> games = new ArrayList<>();
    for (Rules rules :
        List.of(
            Rules.STANDARD,
            new Rules(19, 18, 5, 3, Teams.NONE, false),
            new Rules(10, 9, 4, 4, Teams.SHARED, false),
            new Rules(9, 6, 4, 4, Teams.NONE, true))) {
      for (int i = 0; i < 40; i++) {
        Position position = Games.playout(rules, random, i % 2 == 0 ? i : rules.cells());
        List<Seat> seats =
            Stream.generate(() -> Seat.person(names.get(random.nextInt(names.size()))))
                .limit(rules.players())
                .toList();
        GameRecord game =
            new GameRecord(
                position, seats, "2024-05-06T07:08:09Z", Optional.empty(), Origin.IMPORTED);
        games.add(i == 4 ? game.withResult(List.of(1)) : game);
      }
    }
    StringBuilder file = new StringBuilder();
    games.forEach(new GameFileWriter(file)::write);
    assertThat(read(file.toString())).isEqualTo(games);
    assertThat(file).doesNotContain("\t=", "\t\"=", "\033");
  }

  @Test
  void garbledInputGivesGamesOrCauses() throws IOException {
    Random random = new Random(3);
    byte[] stray = "\"\n,;0?-+:/ e.#\0".getBytes(UTF_8);
    int games = 0;
    for (int i = 0; i < 3000; i++) {
      byte[] bytes = CLEAN.getBytes(UTF_8);
      for (int change = 0; change < 3; change++) {
        bytes[6 + random.nextInt(bytes.length - 6)] =
            random.nextBoolean() ? stray[random.nextInt(stray.length)] : (byte) random.nextInt();
      }
      games += read(bytes).size();
    }
    assertThat(games).isPositive();
    assertThat(problems).isNotEmpty().noneMatch(problem -> problem.endsWith("null"));
  }

  private List<GameRecord> read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  private List<GameRecord> read(byte[] bytes) throws IOException {
    List<GameRecord> games = new ArrayList<>();
    GameFileReader.read(
        new ByteArrayInputStream(bytes),
        FileDefaults.of(Rules.STANDARD),
        games::add,
        (line, cause) -> problems.add(line + ": " + cause));
    return games;
  }
}
