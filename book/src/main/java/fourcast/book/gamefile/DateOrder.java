package fourcast.book.gamefile;

/** How to read a date such as 01/02/2024. */
public enum DateOrder {
  /** Refuse it, unless only one reading is a date. */
  UNKNOWN,
  DMY,
  MDY
}
