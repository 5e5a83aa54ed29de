package fourcast.book.gamefile;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Some seats, counted from 1: {@code 1}, {@code 2+4}. */
final class SeatsText {
  private static final Pattern SEATS = Pattern.compile("[1-9](\\+[1-9]){0,3}");

  private SeatsText() {}

  static String of(List<Integer> seats) {
    return seats.stream().map(seat -> "" + (seat + 1)).collect(Collectors.joining("+"));
  }

  static Optional<List<Integer>> parse(String cell) {
    String text = cell.replace(" ", "");
    text = text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    return SEATS.matcher(text).matches()
        ? Optional.of(text.chars().filter(c -> c != '+').mapToObj(c -> c - '1').toList())
        : Optional.empty();
  }
}
