package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Filters;
import java.util.Optional;

/**
 * The tracks of a movie.
 *
 * @param labels each object under the id of its track
 * @param objects the object table, with each object's track and novelty
 * @param tracks a row for each track
 * @param predictedLabels the last frame's objects, moved to where they are expected next
 * @param predicted a row for each of those
 * @param trails in each frame, the way that its objects came
 * @param usualStep the standard deviation of a step along one axis, as it was fed back
 * @param chosen what Segment chose, if it ran and found something
 */
public record TrackResult(
    Layer labels,
    Table objects,
    Table tracks,
    Layer predictedLabels,
    Table predicted,
    Stroke.Source trails,
    int divisions,
    double usualStep,
    Optional<Filters> chosen) {}
