package fourcast.book.store;

/** The bytes of a log from one offset up to, but without, another. */
record Span(long from, long to) {
  long length() {
    return to - from;
  }
}
