package fourcast.learner.opponent;

/** The ways that a line runs, as people tell them apart. */
enum Direction {
  UPRIGHT,
  ACROSS,
  DIAGONAL;

  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }
}
