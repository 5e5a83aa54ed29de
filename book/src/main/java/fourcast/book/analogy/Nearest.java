package fourcast.book.analogy;

import java.util.ArrayList;
import java.util.List;

/** The nearest positions met so far, one a game. Of equals, the first met stays ahead. */
final class Nearest {
  /**
   * A position of a stored game.
   *
   * @param seat the one to move there
   * @param ply on that seat's board, so within its half if the board is split
   * @param similarity from 1 for the same traits, to 0 for about as far away as the empty board
   */
  record Hit(int game, int seat, int ply, Overlay overlay, int distance, double similarity) {}

  private final int capacity;
  private final List<Hit> hits = new ArrayList<>();
  private int limit;

  Nearest(int capacity, int limit) {
    this.capacity = capacity;
    this.limit = limit;
  }

  /** Only a smaller distance than this can still get in. */
  int limit() {
    return limit;
  }

  void offer(Hit hit) {
    for (int i = 0; i < hits.size(); i++) {
      if (hits.get(i).game() == hit.game()) {
        if (hits.get(i).distance() <= hit.distance()) {
          return;
        }
        hits.remove(i);
        break;
      }
    }
    int place = hits.size();
    while (place > 0 && hits.get(place - 1).distance() > hit.distance()) {
      place--;
    }
    hits.add(place, hit);
    if (hits.size() > capacity) {
      hits.remove(capacity);
    }
    if (hits.size() == capacity) {
      limit = hits.get(capacity - 1).distance();
    }
  }

  /** The nearest first. */
  List<Hit> hits() {
    return hits;
  }
}
