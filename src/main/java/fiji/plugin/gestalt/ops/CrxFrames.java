package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.crx.LayerView;
import fiji.plugin.gestalt.crx.Recurrence;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Table;
import java.util.List;

/**
 * What persists in a stream of frames, and which of them recur.
 *
 * @param persistent the smallest truth at the end of the stream, from 0 to 1
 * @param structures the connected areas where that is above a half
 * @param passed each frame where the networks were open at its time, and 0 elsewhere
 * @param remainder the rest of each frame
 * @param clusters a row for each frame
 * @param memory in frames
 */
public record CrxFrames(
    Layer persistent,
    Labels structures,
    Layer passed,
    Layer remainder,
    Table clusters,
    @Internal Recurrence recurrence,
    @Internal List<LayerView> views,
    boolean dark,
    double memory) {
  @Internal
  public CrxFrames {}
}
