package fourcast.engine.notation;

import static java.util.stream.Collectors.joining;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A web address that carries a position in its {@code pos} parameter. */
final class Link {
  private static final String PARAMETER = "pos=";
  private static final Pattern RULE =
      Pattern.compile(
          "size=1?\\dx1?\\d|connect=[3-6]|players=[34]|teams=(shared|separate)|split=true");

  private Link() {}

  /** The position that the text carries if it is a link, else the text. */
  static String unwrap(Rules rules, String text) {
    if (text.indexOf('=') < 0 && !text.contains("://")) {
      return text;
    }
    // A link ends at the bracket or quote that Markdown, HTML or a mail put around it.
    String[] parts = text.strip().replace("&amp;", "&").split("[?&#)>\\]\"]", -1);
    for (String part : parts) {
      if (part.regionMatches(true, 0, PARAMETER, 0, PARAMETER.length())) {
        requireRules(rules, parts);
        try {
          return URLDecoder.decode(part.substring(PARAMETER.length()), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
          throw new BadInputException("the link " + Excerpt.of(text) + " has a broken % escape");
        }
      }
    }
    if (text.contains("://") || text.contains("?")) {
      throw new BadInputException("the link " + Excerpt.of(text) + " has no pos= parameter");
    }
    return text;
  }

  /** The web board's links name their rules. Under others, the same moves are another game. */
  private static void requireRules(Rules rules, String[] parameters) {
    List<String> holding =
        List.of(
            "size=" + rules.width() + "x" + rules.height(),
            "connect=" + rules.connect(),
            "players=" + rules.players(),
            "teams=" + rules.teams().name().toLowerCase(Locale.ROOT),
            "split=" + rules.split());
    List<String> options = new ArrayList<>();
    for (String parameter : parameters) {
      String rule = parameter.toLowerCase(Locale.ROOT).replaceFirst("^split=?$", "split=true");
      if (RULE.matcher(rule).matches() && !holding.contains(rule)) {
        options.add("--" + rule.replace("=true", "").replace('=', ' '));
      }
    }
    if (!options.isEmpty()) {
      throw new BadInputException(
          "the link is for other rules: add "
              + options.stream().distinct().limit(holding.size()).collect(joining(" ")));
    }
  }
}
