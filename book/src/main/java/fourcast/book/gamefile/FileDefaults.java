package fourcast.book.gamefile;

import fourcast.engine.rules.Rules;

/**
 * What a game file may leave unsaid.
 *
 * @param zeroBased whether its columns count from 0
 */
public record FileDefaults(Rules rules, boolean zeroBased, DateOrder dateOrder) {
  public static FileDefaults of(Rules rules) {
    return new FileDefaults(rules, false, DateOrder.UNKNOWN);
  }
}
