package fourcast.cli.play;

import fourcast.cli.game.GameView;
import fourcast.cli.game.Request;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.Json;
import fourcast.engine.rules.Position;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntSupplier;

/** A game for another program to follow: one JSON event a line. */
final class JsonView implements GameView {
  private final Console console;

  JsonView(Console console) {
    this.console = console;
  }

  @Override
  public Request ask(Position position) throws IOException {
    print(
        "turn",
        json -> {
          json.writeNumberField("seat", position.seatToMove() + 1);
          Json.writeFromOne(json, "moves", position.moves());
        });
    return TypedRequests.parse(console.readLine(), position.rules());
  }

  @Override
  public int whileThinking(IntSupplier choice) {
    return choice.getAsInt();
  }

  @Override
  public void moved(Position before, Position after) {
    print(
        "move",
        json -> {
          json.writeNumberField("seat", before.seatToMove() + 1);
          json.writeNumberField("column", after.move(before.ply()) + 1);
        });
  }

  @Override
  public void refused(String reason) {
    print("error", json -> json.writeStringField("message", reason));
  }

  @Override
  public void undone(Position position) {
    print("undo", json -> Json.writeFromOne(json, "moves", position.moves()));
  }

  @Override
  public void hinted(int column) {
    print("hint", json -> json.writeNumberField("column", column + 1));
  }

  // A game that was left has an event of its own, since an end without winners means a draw.
  @Override
  public void ended(Position position, Optional<String> id) {
    print(
        position.isOver() ? "end" : "quit",
        json -> {
          Json.writeFromOne(json, "moves", position.moves());
          if (position.isOver()) {
            Json.writeFromOne(json, "winners", position.winners());
          }
          json.writeStringField("id", id.orElse(null));
        });
  }

  private synchronized void print(String event, Json.Content fields) {
    Json.printObject(
        console,
        json -> {
          json.writeStringField("event", event);
          fields.writeTo(json);
        });
  }
}
