package fourcast.book.gamefile;

import java.util.List;
import java.util.Locale;

/** The columns that mean something, in the order of an export. */
enum Column {
  MOVES,
  PLAYER1,
  PLAYER2,
  PLAYER3,
  PLAYER4,
  RESULT,
  DATE,
  SIZE,
  CONNECT,
  PLAYERS,
  TEAMS,
  SPLIT,
  PERSON_SEATS,
  ORIGIN,
  SET_UP_MOVES;

  static final List<Column> NAMES = List.of(PLAYER1, PLAYER2, PLAYER3, PLAYER4);

  String heading() {
    return name().toLowerCase(Locale.ROOT);
  }
}
