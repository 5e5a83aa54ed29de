package fourcast.cli.play;

import fourcast.cli.command.ExitHook;
import fourcast.cli.command.JsonOption;
import fourcast.cli.command.PositionOptions;
import fourcast.cli.command.SeedOption;
import fourcast.cli.command.Subcommand;
import fourcast.cli.game.Game;
import fourcast.cli.game.Participant;
import fourcast.cli.players.Programs;
import fourcast.engine.notation.Notation;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import fourcast.engine.rules.Rules;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays one game, and records it. */
@Command(description = "Play a game, and record it.")
public final class PlayCommand extends Subcommand {

  @Mixin private SeatOptions seats = new SeatOptions();

  @Option(
      names = "--from",
      paramLabel = "POS",
      order = 10,
      description = "Start from this position.")
  private String from = "";

  @Mixin private JsonOption json = new JsonOption();
  @Mixin private SeedOption seed = new SeedOption();
  @Mixin private PositionOptions positions = new PositionOptions();

  @Override
  protected int run() throws IOException {
    Rules rules = positions.ruleOptions().rules(seats.count());
    Position start = Notation.parse(rules, from, positions.zeroBased());
    if (start.isOver()) {
      throw new BadInputException("--from: the game is already over");
    }
    try (Programs programs = Programs.forPlay(rules, models(), home(), console()::warn)) {
      Game game = Game.start(programs, start, seats.lineup(start), seed.random());
      requireWritableHome();
      if (!programs.canSearch()) {
        console()
            .note("The levels play games of two players only, so the computer plays as 'greedy'.");
      }
      game.rung().map(LevelWords::before).ifPresent(console()::note);
      GameLoop loop = new GameLoop(game, view(rules, game.state().participants()));
      return ExitHook.guard(
          console(),
          loop::leave,
          () -> {
            loop.play();
            LevelWords.after(game).ifPresent(console()::note);
            return OK;
          });
    }
  }

  /** Better known before the game than after it. */
  private void requireWritableHome() throws IOException {
    if (!Files.isDirectory(home())) {
      Files.createDirectories(home());
    }
    if (!Files.isWritable(home())) {
      throw new AccessDeniedException(home().toString());
    }
  }

  private GameView view(Rules rules, List<Participant> participants) {
    if (json.wanted()) {
      return new JsonView(console());
    }
    TerminalView view = new TerminalView(console(), rules, participants);
    view.introduce();
    return view;
  }
}
