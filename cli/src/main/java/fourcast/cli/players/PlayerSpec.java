package fourcast.cli.players;

import fourcast.engine.player.Player;
import fourcast.engine.rules.BadInputException;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A player as the user wrote it: {@code KIND[:option=value,...]}. */
public final class PlayerSpec {
  /** For the help of an option that takes a program. */
  public static final String PROGRAM_HELP =
      "KIND[:option=value,...], such as greedy, hand:depth=6, net:nodes=10000, perfect, level5"
          + " or ugi:command=./engine.";

  public static final int LEVELS = PlayerKind.LEVELS;

  /** A refusal names a longer player by its kind alone. */
  private static final int LONGEST_REPEATED = 120;

  private final String text;
  private final PlayerKind kind;
  private final PlayerOptions options;

  private PlayerSpec(String text, PlayerKind kind, PlayerOptions options) {
    this.text = text;
    this.kind = kind;
    this.options = options;
  }

  public static PlayerSpec parse(String text) {
    String[] parts = text.split(":", 2);
    PlayerKind kind = PlayerKind.named(parts[0].strip());
    PlayerOptions options =
        parts.length == 1
            ? PlayerOptions.NONE
            : PlayerOptions.parse(parts[1], kind.name(), kind.options());
    return new PlayerSpec(text.strip(), kind, options);
  }

  public boolean isPerson() {
    return kind.name().equals(PlayerKind.HUMAN);
  }

  /** A person's name, which may be empty, or a program's spec as it was written. */
  public String name() {
    return isPerson() ? options.name() : text;
  }

  /**
   * A maker of this program, which any thread may call.
   *
   * @throws BadInputException if it cannot play the rules, or an option's value is bad
   */
  public Function<RandomGenerator, Player> prepare(Programs programs) {
    try {
      return kind.maker().prepare(options, programs);
    } catch (BadInputException e) {
      String who = text.length() > LONGEST_REPEATED ? kind.name() : text;
      throw new BadInputException(who + ": " + e.getMessage());
    }
  }
}
