package fourcast.cli.opponent;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.GameRecord;
import fourcast.book.Seat;
import java.io.IOException;
import java.util.List;

/** How one person's games ended. */
final class Results {
  private final Seat person;
  private String name;
  private long games;
  private long wins;
  private long draws;
  private long losses;

  Results(Seat person) {
    this.person = person;
    name = person.name();
  }

  static Results of(Seat person, List<GameRecord> games) {
    Results results = new Results(person);
    games.forEach(results::add);
    return results;
  }

  /** Counts the game once, from the first seat that the person has in it. */
  void add(GameRecord game) {
    for (int seat = 0; seat < game.seats().size(); seat++) {
      if (game.seats().get(seat).isSamePerson(person)) {
        name = games == 0 ? game.seats().get(seat).name() : name;
        games++;
        switch (game.outcome(seat)) {
          case WIN -> wins++;
          case DRAW -> draws++;
          case LOSS -> losses++;
          case UNKNOWN -> {}
        }
        return;
      }
    }
  }

  /** As it is spelled in the first game. */
  String name() {
    return name;
  }

  long games() {
    return games;
  }

  Object[] row() {
    return new Object[] {name, games, wins, draws, losses};
  }

  String inWords() {
    long unfinished = games - wins - draws - losses;
    return "%s (%s won, %s drawn, %s lost%s)"
        .formatted(
            HabitWords.count(games, "game"),
            wins,
            draws,
            losses,
            unfinished == 0 ? "" : ", " + unfinished + " unfinished");
  }

  void writeFields(JsonGenerator json) throws IOException {
    json.writeStringField("name", name);
    json.writeNumberField("games", games);
    json.writeNumberField("wins", wins);
    json.writeNumberField("draws", draws);
    json.writeNumberField("losses", losses);
  }
}
