package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.image.Labels;
import java.util.List;

/**
 * What was found in one plane.
 *
 * @param feature what the curves follow, which is never {@code AUTO}
 * @param present label 1 on the pixels that are selected and have a value
 * @param tested the number of places at which a positon was tested, per pixel of the selection
 * @param noise the usual spread of a line's contrast in the first octave, in the image's values
 */
public record Tracing(
    Feature feature,
    Labels present,
    List<Curve> curves,
    List<Junction> junctions,
    List<Generation> generations,
    double tested,
    double noise) {}
