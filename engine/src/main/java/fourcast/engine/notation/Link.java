package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/** A web address that carries a position in its {@code pos} parameter. */
final class Link {
  private static final String PARAMETER = "pos=";

  private Link() {}

  static boolean isLink(String text) {
    return text.indexOf('=') >= 0 || text.contains("://");
  }

  static String movesOf(String link) {
    for (String part : link.split("[?&#]", -1)) {
      if (part.regionMatches(true, 0, PARAMETER, 0, PARAMETER.length())) {
        try {
          return URLDecoder.decode(part.substring(PARAMETER.length()), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
          throw new BadInputException("the link " + Excerpt.of(link) + " has a broken % escape");
        }
      }
    }
    throw new BadInputException("the link " + Excerpt.of(link) + " has no pos= parameter");
  }
}
