package fourcast.learner.selfplay;

import java.io.Serializable;

/**
 * How self-play games are played and labelled.
 *
 * @param nodes the search's budget for a move
 * @param randomPlies a game starts with up to this many random moves
 * @param explore the share of later moves that are random too
 * @param lambda how much of a target comes from the next position's, rather than from the search
 * @param exactCells positions with at most this many empty cells are labelled by the solver
 */
public record SelfPlaySettings(
    int nodes, int randomPlies, double explore, double lambda, int exactCells)
    implements Serializable {}
