package fourcast.cli.game;

import fourcast.book.GameRecord;
import fourcast.book.Library;
import fourcast.book.Seat;
import fourcast.engine.notation.Notation;
import fourcast.engine.player.Player;
import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Position;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The game loop: takes turns, undoes and hints, and saves the game once, however it ends. */
public final class Game {
  private final Position start;
  private final List<Participant> participants;
  private final Player adviser;
  private final Library library;
  private final GameView view;

  /** The positions in which a person moved, latest first: where undo goes back to. */
  private final Deque<Position> turnsOfPeople = new ArrayDeque<>();

  private volatile Position position;
  private volatile boolean ended;

  /** {@code adviser} gives the hints. */
  public Game(
      Position start,
      List<Participant> participants,
      Player adviser,
      Library library,
      GameView view) {
    this.start = start;
    this.position = start;
    this.participants = List.copyOf(participants);
    this.adviser = adviser;
    this.library = library;
    this.view = view;
  }

  /** Plays until the game is over or left. */
  public void play() throws IOException {
    try {
      while (!ended && !position.isOver()) {
        Player program = participants.get(position.seatToMove()).program();
        if (program == null) {
          serveRequest();
        } else {
          move(view.whileThinking(() -> program.choose(position)));
        }
      }
    } finally {
      end();
    }
  }

  /** Saves the game as it stands, if any move was made. Any thread may call this, at any time. */
  public synchronized void end() {
    if (ended) {
      return;
    }
    ended = true;
    Optional<String> id = Optional.empty();
    try {
      if (position.ply() > start.ply()) {
        List<Seat> seats = participants.stream().map(Participant::seat).toList();
        id = Optional.of(library.record(GameRecord.played(position, seats, Instant.now())).id());
      }
    } finally {
      view.ended(position, id);
    }
  }

  private void serveRequest() throws IOException {
    try {
      Request request = view.ask(position);
      switch (request.kind()) {
        case MOVE -> {
          int column = Notation.parseMove(position, request.move());
          turnsOfPeople.push(position);
          move(column);
        }
        case UNDO -> undo();
        case HINT -> view.hinted(view.whileThinking(() -> adviser.choose(position)));
        case QUIT -> end();
      }
    } catch (BadInputException e) {
      view.refused(String.valueOf(e.getMessage()));
    }
  }

  private synchronized void move(int column) {
    if (!ended) {
      Position before = position;
      position = before.play(column);
      view.moved(before, position);
    }
  }

  private synchronized void undo() {
    if (turnsOfPeople.isEmpty()) {
      throw new BadInputException("there is no move to undo");
    }
    position = turnsOfPeople.pop();
    view.undone(position);
  }
}
