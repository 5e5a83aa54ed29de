package fourcast.book.gamefile;

import fourcast.engine.notation.Excerpt;
import fourcast.engine.rules.BadInputException;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives every spelling of a date one form, since the date is part of what a game is known by. */
final class DateText {
  private static final int LONGEST = 60;
  private static final Pattern TIME =
      Pattern.compile(
          "(?:t|,? +|,? at )(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?"
              + " *([ap]m)? *(z|utc|gmt|[+-]\\d\\d(?::?\\d\\d)?)?$");
  private static final Pattern WEEKDAY = Pattern.compile("^(mon|tue|wed|thu|fri|sat|sun)[a-z]*");
  private static final Pattern PART =
      Pattern.compile("[ ,./-]*(?:(\\d{1,4})(?!\\d)(?:st|nd|rd|th)?|([a-z]{3,9})|\\?+)\\.?");

  private static final Pattern DAY_NUMBER = Pattern.compile("[2-6]\\d{4}([.,]\\d+)?");

  /** In seconds or milliseconds, from 2001 to 2033. */
  private static final Pattern UNIX_TIME = Pattern.compile("1\\d{9}(\\d{3}|\\.\\d+)?");

  private static final Pattern SHORT_YEAR =
      Pattern.compile("((?:\\d\\d?|[a-z]{3,9})[ ./-]+(?:\\d\\d?|[a-z]{3,9})[ ,./-]+)(\\d\\d)");
  private static final Pattern FULL_YEAR = Pattern.compile("[1-9]\\d{3}(-.*)?");

  /** Connect Four dates from the 1970s. */
  private static final int FIRST_SHORT_YEAR = 70;

  private DateText() {}

  /** ISO 8601, as precise as the cell was, down to seconds; empty if the cell gives no date. */
  static String normalise(String cell, DateOrder order) {
    if (Cells.saysNothing(cell)) {
      return "";
    }
    try {
      if (cell.length() > LONGEST) {
        throw new DateTimeException("too long");
      }
      String text = Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      if (DAY_NUMBER.matcher(text).matches()) {
        throw new BadInputException(
            Excerpt.of(cell)
                + " is not a date, but may be a spreadsheet's number for one: format the column"
                + " as dates, and save it again");
      } else if (UNIX_TIME.matcher(text).matches()) {
        return Instant.ofEpochSecond(Long.parseLong(text.substring(0, 10))).toString();
      }
      Matcher time = TIME.matcher(text);
      boolean timed = time.find();
      String day = day(timed ? text.substring(0, time.start()) : text, order);
      String date = timed ? withTime(LocalDate.parse(day), time) : day;
      if (!date.isEmpty() && !FULL_YEAR.matcher(date).matches()) {
        throw new DateTimeException("no year of four digits");
      }
      return date;
    } catch (DateTimeException e) {
      throw new BadInputException(
          Excerpt.of(cell) + " is not a date: write it as 2024-01-31, with the year in full");
    }
  }

  private static String day(String written, DateOrder order) {
    String text = withFullYear(WEEKDAY.matcher(written).replaceFirst(""), order);
    if (text.length() == 8 && text.chars().allMatch(Character::isDigit)) {
      return LocalDate.parse(text, DateTimeFormatter.BASIC_ISO_DATE).toString();
    }
    List<Integer> parts = new ArrayList<>();
    int year = -1;
    int yearPlace = -1;
    Matcher part = PART.matcher(text);
    boolean monthNamed = false;
    for (int at = 0; at < text.length(); at = part.end()) {
      if (!part.region(at, text.length()).lookingAt()) {
        throw new DateTimeException("a stray character");
      } else if (part.group(2) != null) {
        parts.add(0, month(part.group(2)));
        monthNamed = true;
      } else if (part.group(1) != null && part.group(1).length() == 4 && year < 0) {
        year = Integer.parseInt(part.group(1));
        yearPlace = parts.size();
      } else if (part.group(1) != null) {
        parts.add(Integer.parseInt(part.group(1)));
      }
    }
    if (year < 0 && parts.isEmpty() && text.startsWith("?")) {
      return "";
    } else if (year < 1000 || parts.size() > 2 || (yearPlace == 1 && parts.size() == 2)) {
      throw new DateTimeException("no year, month and day");
    } else if (parts.size() < 2) {
      return parts.isEmpty() ? "" + year : YearMonth.of(year, parts.get(0)).toString();
    }
    int monthPlace = monthNamed || yearPlace == 0 || isMonthFirst(text, parts, order) ? 0 : 1;
    return LocalDate.of(year, parts.get(monthPlace), parts.get(1 - monthPlace)).toString();
  }

  /** Only a given order shows that the 24 of 31-01-24 is the year. */
  private static String withFullYear(String text, DateOrder order) {
    Matcher date = SHORT_YEAR.matcher(text);
    if (!date.matches()) {
      return text;
    } else if (order == DateOrder.UNKNOWN) {
      throw ambiguous(text);
    }
    int year = Integer.parseInt(date.group(2));
    return date.group(1) + (year + (year < FIRST_SHORT_YEAR ? 2000 : 1900));
  }

  private static boolean isMonthFirst(String text, List<Integer> parts, DateOrder order) {
    int first = parts.get(0);
    int second = parts.get(1);
    if (order != DateOrder.UNKNOWN) {
      return order == DateOrder.MDY;
    } else if (first > 12 || second > 12 || first == second) {
      return first <= 12;
    } else if (text.contains(".")) {
      return false; // Nobody who writes dots puts the month first.
    }
    throw ambiguous(text);
  }

  private static BadInputException ambiguous(String text) {
    return new BadInputException(
        "the date "
            + Excerpt.of(text)
            + " is ambiguous: add --date-order dmy or --date-order mdy, or write it as 2024-01-31");
  }

  private static int month(String word) {
    for (Month month : Month.values()) {
      if (month.name().toLowerCase(Locale.ROOT).startsWith(word)) {
        return month.getValue();
      }
    }
    throw new DateTimeException("no month");
  }

  private static String withTime(LocalDate day, Matcher time) {
    int hour = Integer.parseInt(time.group(1));
    if (time.group(4) != null && hour <= 12) {
      hour = hour % 12 + (time.group(4).equals("pm") ? 12 : 0);
    }
    int second = time.group(3) == null ? 0 : Integer.parseInt(time.group(3));
    LocalDateTime moment = day.atTime(hour, Integer.parseInt(time.group(2)), second);
    String zone = time.group(5);
    if (zone != null) {
      boolean utc = Character.isLetter(zone.charAt(0));
      return moment.toInstant(utc ? ZoneOffset.UTC : ZoneOffset.of(zone)).toString();
    }
    // Spreadsheets add midnight to a date that had no time.
    return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? day.toString()
        : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment);
  }
}
