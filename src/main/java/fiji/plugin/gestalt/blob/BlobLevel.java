package fiji.plugin.gestalt.blob;

import java.util.List;
import java.util.stream.Stream;

/**
 * One depth of the recursion into blobs.
 *
 * @param parents for each blob, the blob one level up that it lies in; 0 on the first level
 * @param range the range at which values were compared, in pixels
 * @param filter the filter on that comparison
 * @param derivatives for each axis and then for the magnitude, each blob's sum
 */
public record BlobLevel(
    Blobs blobs, int[] parents, int range, double filter, List<double[]> derivatives) {
  static BlobLevel of(Blobs blobs, int[] parents, int range, double filter, Derivatives compared) {
    List<double[]> sums =
        Stream.concat(compared.along().stream(), Stream.of(compared.magnitude()))
            .map(blobs.labels()::sums)
            .toList();
    return new BlobLevel(blobs, parents, range, filter, sums);
  }

  /** The summed magnitude of each blob. */
  public double[] misses() {
    return derivatives.get(derivatives.size() - 1);
  }
}
