package fourcast.book.gamefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourcast.book.GameRecord;
import fourcast.engine.rules.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A test that reads game files from memory. */
abstract class ReadsGames {
  /** Each as "LINE: CAUSE". */
  final List<String> problems = new ArrayList<>();

  List<GameRecord> read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  List<GameRecord> read(byte[] bytes) throws IOException {
    List<GameRecord> games = new ArrayList<>();
    GameFileReader.read(
        new ByteArrayInputStream(bytes),
        FileDefaults.of(Rules.STANDARD),
        games::add,
        (line, cause) -> problems.add(line + ": " + cause));
    return games;
  }
}
