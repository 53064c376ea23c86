package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.crx.Recurrence;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Filters;
import java.util.Optional;

/**
 * Which objects recur.
 *
 * @param labels each object under its cluster
 * @param outlines of the objects that recur, in the colour of their cluster
 * @param clusters a row for each object, with its measurements
 * @param chosen what Segment chose, if it ran and found something
 */
public record CrxObjects(
    Layer labels,
    Stroke.Source outlines,
    Table clusters,
    @Internal Recurrence recurrence,
    Optional<Filters> chosen) {
  @Internal
  public CrxObjects {}
}
