package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;

/**
 * The blobs of one comparison, with their position sums and their adjacency.
 *
 * @param kinds the class of each blob: {@link #FLAT}, {@link #EDGE}, or those of {@link SubBlobs}
 */
public record Blobs(Labels labels, int[] kinds, Sums sums, Links links) {
  /** The miss is at most the filter. Flat blobs join through corners too. */
  public static final int FLAT = 1;

  /** The miss is above the filter. Edge blobs join through faces only. */
  public static final int EDGE = 2;

  /** The connected areas of each class but 0. */
  public static Blobs of(Labels classes) {
    Labels labels = Components.of(classes, FLAT);
    return new Blobs(
        labels,
        Components.classOf(labels, classes),
        Sums.withoutShape(labels),
        Adjacency.of(labels));
  }

  /** Clusters pixels by the sign of the filter minus their miss. Gaps join no blob. */
  @Internal
  public static Blobs of(Pixels miss, double filter) {
    int width = miss.grid().width();
    return of(
        Labels.build(
            miss.grid(),
            (from, to, runs) -> {
              Pixels.RowReader reader = miss.reader();
              float[] misses = new float[width];
              int[] classes = new int[width];
              for (int row = from; row < to; row++) {
                reader.read(row, misses);
                for (int x = 0; x < width; x++) {
                  classes[x] = (misses[x] <= filter ? FLAT : 0) | (misses[x] > filter ? EDGE : 0);
                }
                runs.addRow(classes, 0);
              }
            }));
  }
}
