package fourcast.cli.model;

import fourcast.engine.eval.Term;
import fourcast.engine.rules.BadInputException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Terms as a user names them in an option. */
public final class TermNames {
  private TermNames() {}

  public static Set<Term> parse(List<String> names) {
    Set<Term> terms = EnumSet.noneOf(Term.class);
    for (String name : names) {
      terms.add(
          Term.ALL.stream()
              .filter(term -> term.label().equalsIgnoreCase(name.strip()))
              .findFirst()
              .orElseThrow(() -> unknown(name)));
    }
    return terms;
  }

  private static BadInputException unknown(String name) {
    String known = String.join(", ", Term.ALL.stream().map(Term::label).toList());
    return new BadInputException("there is no term '" + name + "': the terms are " + known);
  }
}
