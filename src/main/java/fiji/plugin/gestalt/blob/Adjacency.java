package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import org.jspecify.annotations.Nullable;

/** The links of a label image. */
public final class Adjacency implements Faces.Visitor {
  private final float @Nullable [] summed;
  private final float @Nullable [] relief;
  private final Links links;
  private final int width;
  private final int[] strides;
  private final float[] faceSizes = new float[3];

  private Adjacency(Links links, Grid grid, @Nullable Field summed, @Nullable Field relief) {
    this.summed = summed == null ? null : summed.values();
    this.relief = relief == null ? null : relief.values();
    this.links = links;
    width = grid.width();
    strides = new int[] {1, width, width * grid.height()};
    for (int axis = 0; axis < 3; axis++) {
      faceSizes[axis] = (float) (grid.pixelMeasure() / grid.spacing(axis));
    }
  }

  /** The links with their lengths alone. */
  public static Links of(Labels labels) {
    return of(labels, null, null);
  }

  /** The links, with the sum of one field along each and the lowest value of another. */
  public static Links of(Labels labels, @Nullable Field summed, @Nullable Field relief) {
    Links links = new Links((summed == null ? 2 : 3) * labels.count());
    Faces.forEach(labels, into(links, labels.grid(), summed, relief));
    return links;
  }

  /** Adds the faces that it is shown to some links. */
  public static Faces.Visitor into(
      Links links, Grid grid, @Nullable Field summed, @Nullable Field relief) {
    return new Adjacency(links, grid, summed, relief);
  }

  @Override
  public void visit(int before, int here, int x, int row, int count, int axis) {
    if (summed == null && relief == null) {
      links.add(before, here, count * faceSizes[axis]);
      return;
    }
    int at = row * width + x;
    int back = strides[axis];
    float sum = 0;
    if (summed != null) {
      for (int i = at; i < at + count; i++) {
        sum += summed[i] + summed[i - back];
      }
    }
    float lowest = Float.POSITIVE_INFINITY;
    if (relief != null) {
      for (int i = at; i < at + count; i++) {
        lowest = Math.min(lowest, relief[i] + relief[i - back]);
      }
    }
    links.add(before, here, count * faceSizes[axis], sum * faceSizes[axis] / 2, lowest / 2);
  }
}
