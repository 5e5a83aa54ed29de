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
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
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
      Pattern.compile("[ ,./-]*(?:(\\d{1,4})(?!\\d)(?:st|nd|rd|th)?|(\\p{L}{3,10})|\\?+)\\.?");

  private static final Pattern FILLER = Pattern.compile(" of | de |[年月日년월일]");

  /** As the date command and Java print it, with the year after the time. */
  private static final Pattern YEAR_LAST = Pattern.compile("(.*)( \\d\\d:[\\d:]+.*)( \\d{4})");

  private static final Pattern DAY_AND_MONTH =
      Pattern.compile("(\\d\\d?)([./-])(\\d\\d?)\\2\\d\\d(\\d\\d)?");

  private static final List<String> LANGUAGES = List.of("de", "es", "fr", "it", "nl", "pt");

  private static final Pattern DAY_NUMBER = Pattern.compile("[2-6]\\d{4}([.,]\\d+)?");

  /** In seconds or milliseconds, from 2001 to 2033. */
  private static final Pattern UNIX_TIME = Pattern.compile("1\\d{9}(\\d{3}|\\.\\d+)?");

  private static final Pattern SHORT_YEAR =
      Pattern.compile("((?:\\d\\d?|[a-z]{3,9})[ ./-]+(?:\\d\\d?|[a-z]{3,9})[ ,./-]+)(\\d\\d)");
  private static final Pattern CLEARLY_YEAR_LAST =
      Pattern.compile(".*[a-z.].*|\\d+[/-](1[3-9]|[23]\\d)[/-]\\d+");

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
      text = YEAR_LAST.matcher(FILLER.matcher(text).replaceAll(" ").strip()).replaceFirst("$1$3$2");
      Matcher time = TIME.matcher(text);
      boolean timed = time.find();
      String day = day(timed ? text.substring(0, time.start()) : text, order);
      String date = timed ? withTime(LocalDate.parse(day), time) : day;
      if (!date.isEmpty() && !FULL_YEAR.matcher(date).matches()) {
        throw new DateTimeException("no year of four digits");
      }
      return date;
    } catch (DateTimeException e) {
      String read =
          order == DateOrder.UNKNOWN || !DAY_AND_MONTH.matcher(cell).lookingAt()
              ? ""
              : " with the " + (order == DateOrder.DMY ? "day" : "month") + " first";
      throw new BadInputException(
          "%s is not a date%s: write it as 2024-01-31, with the year in full"
              .formatted(Excerpt.of(cell), read));
    }
  }

  /** The order that dates such as 31/01/2024 show, unless another of them contradicts it. */
  static DateOrder orderShownBy(List<String> cells) {
    boolean dayFirst = false;
    boolean monthFirst = false;
    boolean dotted = false;
    for (String cell : cells) {
      Matcher date = DAY_AND_MONTH.matcher(cell);
      if (date.lookingAt()) {
        boolean dots = date.group(2).equals(".");
        dotted |= dots;
        dayFirst |= !dots && date.group(4) != null && Integer.parseInt(date.group(1)) > 12;
        monthFirst |= Integer.parseInt(date.group(3)) > 12;
      }
    }
    if (dayFirst == monthFirst || (monthFirst && dotted)) {
      return DateOrder.UNKNOWN;
    }
    return dayFirst ? DateOrder.DMY : DateOrder.MDY;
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

  /** The 24 of 31-01-24 may be the day. Nobody means that by 31-Jan-24, 31.01.24 or 1/31/24. */
  private static String withFullYear(String text, DateOrder order) {
    Matcher date = SHORT_YEAR.matcher(text);
    if (!date.matches()) {
      return text;
    } else if (order == DateOrder.UNKNOWN && !CLEARLY_YEAR_LAST.matcher(text).matches()) {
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
    List<Month> months =
        Arrays.stream(Month.values()).filter(month -> isForeignName(word, month)).toList();
    if (months.size() != 1) {
      throw new DateTimeException("no month, or several");
    }
    return months.get(0).getValue();
  }

  private static boolean isForeignName(String word, Month month) {
    return LANGUAGES.stream()
        .map(language -> month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language)))
        .anyMatch(name -> name.toLowerCase(Locale.ROOT).startsWith(word));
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
