package fourcast.engine.notation;

import fourcast.engine.rules.BadInputException;
import fourcast.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** Cuts a list of moves into single ones. Whether they are legal is not its concern. */
final class MoveScanner {
  private static final int WIDEST_FOR_DIGITS = 9;
  private static final int LONGEST_NUMBER = 3;

  private final Rules rules;
  private final String text;
  private final List<WrittenMove> moves = new ArrayList<>();
  private int at;

  private MoveScanner(Rules rules, String text) {
    this.rules = rules;
    this.text = text;
  }

  /** The moves, or as many as show that the text is longer than any game. */
  static List<WrittenMove> scan(Rules rules, String text) {
    MoveScanner scanner = new MoveScanner(rules, text);
    scanner.skipSpaces();
    if (rules.width() > WIDEST_FOR_DIGITS || !scanner.scanPlainDigits()) {
      scanner.scanList();
    }
    return scanner.moves;
  }

  static WrittenMove scanOne(Rules rules, String text) {
    MoveScanner scanner = new MoveScanner(rules, text);
    boolean letter = isLetter(scanner.peek());
    int digits = letter ? 1 : 0;
    int end = scanner.endOfDigits(digits);
    if (text.isEmpty() || end < text.length() || end - digits > LONGEST_NUMBER) {
      throw new BadInputException(Excerpt.of(text) + " is not a column");
    }
    return letter ? scanner.letterMove() : scanner.numberMove();
  }

  private boolean scanPlainDigits() {
    int first = at;
    int end = endOfDigits(first);
    at = end;
    skipSpaces();
    if (at < text.length()) {
      at = first;
      return false;
    }
    for (int i = first; i < end && moves.size() <= rules.cells(); i++) {
      moves.add(new WrittenMove(text.charAt(i) - '0', false, WrittenMove.NO_ROW));
    }
    return true;
  }

  private void scanList() {
    if (text.indexOf('.') >= 0 && text.strip().matches("[0-9]+\\.[0-9]+([eE][+-]?[0-9]+)?")) {
      throw new BadInputException(
          Excerpt.of(text.strip())
              + " is a decimal number, not moves: a spreadsheet may have converted them");
    }
    while (at < text.length() && moves.size() <= rules.cells()) {
      skipMoveNumber();
      WrittenMove move = nextMove();
      if (!moves.isEmpty() && move.letter() != moves.get(0).letter()) {
        throw refusal("columns are given both as letters and as numbers");
      }
      moves.add(move);
      skipSpaces();
      if (peek() == ',') {
        at++;
        skipSpaces();
      }
    }
  }

  // Checked, so that a stray full stop does not silently swallow a move.
  private void skipMoveNumber() {
    int end = endOfDigits(at);
    if (end == at || !text.startsWith(".", end)) {
      return;
    }
    String written = text.substring(at, end + 1);
    int before = end - at > LONGEST_NUMBER ? -1 : number() - 1;
    int ply = moves.size();
    if (before != ply && before != ply / 2 && before != ply / rules.players()) {
      throw refusal("the move number " + Excerpt.of(written) + " is out of order");
    }
    while (peek() == '.') {
      at++;
    }
    skipSpaces();
  }

  private WrittenMove nextMove() {
    if (isLetter(peek())) {
      return letterMove();
    } else if (isDigit(peek())) {
      return numberMove();
    } else if (at == text.length() || peek() == ',') {
      throw refusal("the column is missing");
    }
    throw refusal(Excerpt.of(Character.toString(text.codePointAt(at))) + " is not a column");
  }

  private WrittenMove letterMove() {
    int place = Character.toLowerCase(text.charAt(at++)) - 'a' + 1;
    return new WrittenMove(place, true, isDigit(peek()) ? number() : WrittenMove.NO_ROW);
  }

  private WrittenMove numberMove() {
    return new WrittenMove(number(), false, WrittenMove.NO_ROW);
  }

  private int number() {
    int end = endOfDigits(at);
    if (end - at > LONGEST_NUMBER) {
      throw refusal(
          "there is no column or row "
              + Excerpt.of(text.substring(at, end))
              + (rules.width() > WIDEST_FOR_DIGITS
                  ? ": on a board over 9 wide, put commas between the moves"
                  : ": put commas between all the moves, or write only digits"));
    }
    int number = Integer.parseInt(text, at, end, 10);
    at = end;
    return number;
  }

  private int endOfDigits(int from) {
    int end = from;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private void skipSpaces() {
    while (Character.isWhitespace(peek()) || Character.isSpaceChar(peek())) {
      at++;
    }
  }

  private char peek() {
    return at < text.length() ? text.charAt(at) : '\0';
  }

  private BadInputException refusal(String cause) {
    return new BadInputException("move " + (moves.size() + 1) + ": " + cause);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
