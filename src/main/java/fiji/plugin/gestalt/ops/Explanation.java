package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.NumberedCut;
import fiji.plugin.gestalt.segment.Reason;
import java.util.List;
import java.util.Optional;

/** The objects of one frame, with the tree and the reasons behind them. */
public final class Explanation {
  private final NumberedCut cut;
  private final Corner corner;

  Explanation(NumberedCut cut, Corner corner) {
    this.cut = cut;
    this.corner = corner;
  }

  /** The tree that the objects were cut from, which can be cut elsewhere. */
  public Candidates candidates() {
    return cut.candidates();
  }

  /** The objects by id, with pixels counted from the frame's corner. */
  public Labels labels() {
    return cut.labels();
  }

  public int count() {
    return cut.count();
  }

  /** The node of the tree that an object is. */
  public int node(int id) {
    return cut.node(id);
  }

  /**
   * Why an object was kept, why its parts were merged, and why it was split from its nearest match.
   */
  public List<Reason> of(int id) {
    return cut.of(id);
  }

  /** Why two objects were split; nothing unless they lie in one clump. */
  public Optional<Reason> between(int first, int second) {
    return cut.between(first, second);
  }

  /**
   * The same for whatever lies at a pixel, even if it was dropped; none for the background. A plane
   * has no z.
   */
  public List<Reason> at(int x, int y, int z) {
    Grid grid = labels().grid();
    return cut.at(
        local("x", x, corner.x(), grid.width()),
        local("y", y, corner.y(), grid.height()),
        grid.depth() == 1 && z == 0 ? 0 : local("z", z, corner.z(), grid.depth()));
  }

  private static int local(String axis, int position, long first, int length) {
    InputException.requireRange(axis, position, (double) first, first + length - 1.0);
    return (int) (position - first);
  }
}
