package fourcast.cli.opponent;

import fourcast.book.Seat;
import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import picocli.CommandLine.Parameters;

/** The person that a command is about. */
final class NameArgument {
  @Parameters(index = "0", paramLabel = "NAME", description = "The person, in any letter case.")
  private String name = "";

  Seat person() {
    Seat person = Seat.person(name);
    if (!person.isPerson()) {
      throw new BadInputException("the name is empty");
    }
    return person;
  }

  BadInputException unknown() {
    return new BadInputException(
        "no person named " + Excerpt.of(name) + " has a game here; see 'fourcast opponent list'");
  }
}
