package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Filters;
import java.util.Optional;

/**
 * The graphs of an image. The ids of each level run on from frame to frame.
 *
 * @param levels a label image for each level of graphs, and at least one
 * @param objects the object table, with each object's graphs and kind
 * @param nodes a row for each graph of each level
 * @param links a row for each link of each level
 * @param strokes the links and the hulls
 * @param graphs the number at the first level
 * @param chosen what Segment chose, if it ran and found something
 */
public record GraphsResult(
    Layer levels,
    Table objects,
    Table nodes,
    Table links,
    Stroke.Source strokes,
    int graphs,
    int kinds,
    Optional<Children> children,
    Optional<Filters> chosen) {
  /** The second set of objects, each with its parent. */
  public record Children(Layer labels, Table table) {}
}
