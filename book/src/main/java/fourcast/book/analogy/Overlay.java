package fourcast.book.analogy;

import java.util.ArrayList;
import java.util.List;

/** The asked position, mirrored or shifted so as to be laid over a stored one. */
final class Overlay {
  /** What each column of a shift adds to the distance: the same shape is worth less off centre. */
  private static final int SHIFT_COST = 1;

  private final boolean mirrored;
  private final int shift;

  /** By the stored position's columns. Past the asked board's edge there are no traits. */
  private final long[] fronts;

  private final long[] backs;

  /** The shift, and the traits of the asked columns that it moves off the board. */
  private final int fixedCost;

  private Overlay(long[] askedFronts, long[] askedBacks, boolean mirrored, int shift) {
    this.mirrored = mirrored;
    this.shift = shift;
    fronts = new long[askedFronts.length];
    backs = new long[askedFronts.length];
    for (int column = 0; column < fronts.length; column++) {
      int asked = askedColumn(column);
      if (asked >= 0 && asked < fronts.length) {
        fronts[column] = askedFronts[asked];
        backs[column] = askedBacks[asked];
      }
    }
    int lost = weight(askedFronts) + weight(askedBacks) - weight(fronts) - weight(backs);
    fixedCost = lost + SHIFT_COST * Math.abs(shift);
  }

  /** Every way to lay a position with these traits, the least displaced first. */
  static List<Overlay> all(long[] fronts, long[] backs) {
    List<Overlay> overlays = new ArrayList<>();
    for (int step = 1; step < 2 * fronts.length; step++) {
      int shift = step % 2 == 0 ? step / 2 : -step / 2;
      overlays.add(new Overlay(fronts, backs, false, shift));
      overlays.add(new Overlay(fronts, backs, true, shift));
    }
    return overlays;
  }

  /** The distance of these traits from none. */
  static int weight(long[] traits) {
    return distance(traits, new long[traits.length]);
  }

  boolean isMirrored() {
    return mirrored;
  }

  /** How many columns to the right the stored position moves, after any mirroring. */
  int shift() {
    return shift;
  }

  /** May be off the board. */
  int askedColumn(int storedColumn) {
    return (mirrored ? fronts.length - 1 - storedColumn : storedColumn) + shift;
  }

  /** No front is nearer than this. */
  int fixedCost() {
    return fixedCost;
  }

  /** The distance but for the backs, which cost more to read. */
  int frontDistance(long[] storedFronts) {
    return fixedCost + distance(fronts, storedFronts);
  }

  /**
   * What the whole distance is at least. Like backs make up for unlike fronts only so far, which
   * spares reading most of them.
   */
  static int atLeast(int frontDistance) {
    return frontDistance * 7 / 4;
  }

  int wholeDistance(int frontDistance, long[] storedBacks) {
    return Math.max(atLeast(frontDistance), frontDistance + distance(backs, storedBacks));
  }

  private static int distance(long[] one, long[] other) {
    int sum = 0;
    for (int column = 0; column < one.length; column++) {
      sum += Traits.difference(one[column], other[column]);
    }
    return sum;
  }
}
