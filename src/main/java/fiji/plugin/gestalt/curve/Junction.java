package fiji.plugin.gestalt.curve;

import java.util.List;

/**
 * A place where curves meet, in pixels of the image.
 *
 * @param branches how many ways lead from it: 3 at a fork, 4 at a crossing
 * @param curves the places of those curves in the plane's list, in rising order
 */
public record Junction(float x, float y, int branches, List<Integer> curves) {}
