package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Filters;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Objects under one set of ids, which run on from frame to frame.
 *
 * @param frames the labels of each frame
 * @param table a row for each object, by id
 * @param reasons a row for each factor of each decision; empty unless the options asked for it
 * @param filters what was chosen, for each frame
 * @param aboveNoise whether anything was found before the limits of size and edge were applied
 */
public record Segmentation(
    Layout layout,
    List<Labels> frames,
    Table table,
    Table reasons,
    List<Filters> filters,
    boolean aboveNoise) {
  public Layer labels() {
    return Layer.ofLabels(layout, frames);
  }

  public int count() {
    return table.rows();
  }

  /** The filters of the first frame that has objects, or else of the first frame. */
  public Filters leadingFilters() {
    return filters.get(
        IntStream.range(0, frames.size())
            .filter(i -> frames.get(i).count() > 0)
            .findFirst()
            .orElse(0));
  }
}
