package fourcast.cli.games;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.Library;
import fourcast.book.Outcome;
import fourcast.book.StoredGame;
import fourcast.book.analogy.Analogue;
import fourcast.book.analogy.Analogy;
import fourcast.book.gamefile.GameJson;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.Json;
import fourcast.cli.terminal.Seats;
import fourcast.cli.terminal.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** The first games of an analogy, for people and as JSON. */
public final class SimilarGames {
  private final Analogy analogy;
  private final List<Row> rows = new ArrayList<>();

  /** A game with its names and date, which the analogy does not have. */
  private record Row(Analogue analogue, StoredGame named) {}

  /** Shows so many games of self-play, and as many others. */
  public SimilarGames(Library library, Analogy analogy, int count) {
    this.analogy = analogy;
    int[] taken = new int[2];
    for (Analogue game : analogy.games()) {
      if (taken[game.isSelfPlay() ? 1 : 0]++ < count) {
        rows.add(new Row(game, library.game(game.stored().number()).orElse(game.stored())));
      }
    }
  }

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  /** In the order of the JSON's games. */
  public List<Analogue> games() {
    return rows.stream().map(Row::analogue).toList();
  }

  /** The move that the games point to, in a sentence. */
  public String verdict(boolean zeroBased) {
    OptionalInt move = analogy.move();
    if (move.isEmpty()) {
      return "No game is similar and successful enough to point to a move.";
    }
    List<Analogue> voters = analogy.voters();
    List<Analogue> backers = voters.stream().filter(game -> game.column().equals(move)).toList();
    return "Similar games point to column %s:\n%d of the %d nearest played it, and %d of those won."
        .formatted(
            number(move, zeroBased),
            backers.size(),
            voters.size(),
            backers.stream().filter(game -> game.outcome() == Outcome.WIN).count());
  }

  /** Each table has an empty line above it. */
  public void printTables(Console console, boolean zeroBased) {
    printTable(console, false, zeroBased);
    printTable(console, true, zeroBased);
  }

  public void writeFields(JsonGenerator out) throws IOException {
    writeColumn(out, "move", analogy.move());
    out.writeBooleanField("complete", analogy.isComplete());
    out.writeArrayFieldStart("games");
    for (Row row : rows) {
      Analogue game = row.analogue();
      out.writeStartObject();
      GameJson.writeFields(row.named(), out);
      out.writeNumberField("similarity", Math.round(1000 * game.similarity()) / 1000.0);
      Json.writeFromOne(out, "position", game.position().moves());
      out.writeNumberField("seat", game.seat() + 1);
      out.writeBooleanField("mirrored", game.mirrored());
      out.writeNumberField("shift", game.shift());
      writeColumn(out, "played", game.playedColumn());
      writeColumn(out, "column", game.column());
      out.writeStringField("outcome", game.outcome().name().toLowerCase(Locale.ROOT));
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  static String name(Analogue game) {
    return game.isSelfPlay() ? "self-play" : game.stored().id();
  }

  /** How the stored position is moved to lie on the asked one. */
  static String fit(Analogue game) {
    String shift = Math.abs(game.shift()) + (game.shift() < 0 ? " left" : " right");
    if (game.shift() == 0) {
      return game.mirrored() ? "mirrored" : "as it is";
    }
    return game.mirrored() ? "mirrored, " + shift : shift;
  }

  private void printTable(Console console, boolean selfPlay, boolean zeroBased) {
    List<Row> shown = rows.stream().filter(row -> row.analogue().isSelfPlay() == selfPlay).toList();
    if (shown.isEmpty()) {
      return;
    }
    String last = selfPlay ? "position" : "players";
    Table table =
        new Table("lrlrrrll", "game", "alike", "fit", "at move", "there", "here", "ending", last);
    for (Row row : shown) {
      Analogue game = row.analogue();
      table.add(
          name(game),
          Math.round(100 * game.similarity()) + "%",
          fit(game),
          game.position().ply() + 1,
          number(game.playedColumn(), zeroBased),
          number(game.column(), zeroBased),
          ending(game),
          selfPlay ? game.position() : ListCommand.players(row.named().game()));
    }
    console.println("");
    table.print(console);
  }

  private static String ending(Analogue game) {
    return switch (game.outcome()) {
      case WIN -> Seats.name(game.seat()) + " won";
      case DRAW -> Seats.name(game.seat()) + " drew";
      case LOSS -> Seats.name(game.seat()) + " lost";
      case UNKNOWN -> "unfinished";
    };
  }

  private static String number(OptionalInt column, boolean zeroBased) {
    return column.isEmpty() ? "-" : Integer.toString(column.getAsInt() + (zeroBased ? 0 : 1));
  }

  private static void writeColumn(JsonGenerator out, String field, OptionalInt column)
      throws IOException {
    if (column.isPresent()) {
      out.writeNumberField(field, column.getAsInt() + 1);
    } else {
      out.writeNullField(field);
    }
  }
}
