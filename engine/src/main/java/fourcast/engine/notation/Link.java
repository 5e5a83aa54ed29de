package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/** A web address that carries a position in its {@code pos} parameter. */
final class Link {
  private static final String PARAMETER = "pos=";

  private Link() {}

  /** The position that the text carries if it is a link, else the text. */
  static String unwrap(String text) {
    if (text.indexOf('=') < 0 && !text.contains("://")) {
      return text;
    }
    // A link ends at the bracket or quote that Markdown, HTML or a mail put around it.
    for (String part : text.strip().replace("&amp;", "&").split("[?&#)>\\]\"]", -1)) {
      if (part.regionMatches(true, 0, PARAMETER, 0, PARAMETER.length())) {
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
}
