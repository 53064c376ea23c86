package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Table;
import java.util.List;

/**
 * Blobs and sub-blobs under one set of ids.
 *
 * @param blobs for each frame, the first level
 * @param levels all levels; 0 where a blob was not looked into
 * @param table a row for each blob of any level
 * @param links a row for each pair of adjacent blobs
 * @param filters for each frame, the first level's filter
 */
public record BlobsResult(
    List<Labels> blobs, Layer levels, Table table, Table links, List<Double> filters) {
  /** The first level as a label image. */
  public Layer labels() {
    return Layer.ofLabels(levels.layout(), blobs);
  }
}
