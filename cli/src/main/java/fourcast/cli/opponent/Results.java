package fourcast.cli.opponent;

import com.fasterxml.jackson.core.JsonGenerator;
import fourcast.book.Counts;
import fourcast.book.GameRecord;
import fourcast.book.Outcome;
import fourcast.book.Seat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How one person's games ended.
 *
 * @param name as it is spelled in the first game
 */
record Results(String name, Counts counts) {
  /** Counts each game once, from the first seat that the person has in it. */
  static Results of(Seat person, List<GameRecord> games) {
    String name = person.name();
    List<Outcome> outcomes = new ArrayList<>();
    for (GameRecord game : games) {
      int seat = game.seats().stream().map(person::isSamePerson).toList().indexOf(true);
      if (seat >= 0) {
        name = outcomes.isEmpty() ? game.seats().get(seat).name() : name;
        outcomes.add(game.outcome(seat));
      }
    }
    return new Results(
        name,
        new Counts(
            Collections.frequency(outcomes, Outcome.WIN),
            Collections.frequency(outcomes, Outcome.DRAW),
            Collections.frequency(outcomes, Outcome.LOSS),
            Collections.frequency(outcomes, Outcome.UNKNOWN)));
  }

  long games() {
    return counts.games();
  }

  String inWords() {
    return "%s (%s won, %s drawn, %s lost%s)"
        .formatted(
            HabitWords.count(games(), "game"),
            counts.wins(),
            counts.draws(),
            counts.losses(),
            counts.unfinished() == 0 ? "" : ", " + counts.unfinished() + " unfinished");
  }

  void writeFields(JsonGenerator json) throws IOException {
    json.writeStringField("name", name);
    json.writeNumberField("games", games());
    json.writeNumberField("wins", counts.wins());
    json.writeNumberField("draws", counts.draws());
    json.writeNumberField("losses", counts.losses());
  }
}
