package fourcast.learner.opponent;

/** What a predictor may learn from the moves that it has seen. */
public enum Learning {
  /** A profile for each person, as in play. */
  PER_PERSON,
  /** One profile for everybody. */
  SHARED,
  /** Nothing: the shipped prior. */
  NONE
}
