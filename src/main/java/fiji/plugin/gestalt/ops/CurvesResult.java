package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.curve.Tracing;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import java.util.List;

/**
 * The curves of an image. Ids run on from plane to plane.
 *
 * @param labels each curve's id on its centre line
 * @param curves a row for each curve
 * @param junctions a row for each place where curves meet
 * @param orientations for each plane, the length of curve in each range of directions
 * @param populations for each plane, a row for each generation
 * @param polylines the curves of each plane, to draw
 * @param planes the same as points, with what was chosen for them
 * @param channel the channel that was traced, from 1; 0 for the brightness of an RGB image
 */
public record CurvesResult(
    Layer labels,
    Table curves,
    Table junctions,
    Table orientations,
    Table populations,
    Stroke.Source polylines,
    @Internal List<Tracing> planes,
    int channel) {
  @Internal
  public CurvesResult {}
}
