package fourcast.engine.rules;

/** How four seats pair up: the first and third against the second and fourth. */
public enum Teams {
  /** Every seat plays for itself. */
  NONE,
  /** Partners' discs count together in a line. */
  SHARED,
  /** A line is one seat's discs, and wins for both partners. */
  SEPARATE
}
