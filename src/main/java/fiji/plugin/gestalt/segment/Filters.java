package fiji.plugin.gestalt.segment;

/**
 * What was chosen for a frame, in the image's own units.
 *
 * @param find the mode, never {@link Find#AUTO}
 * @param channel the channel from 1, or 0 where all were compared
 * @param noise the standard deviation of the noise; NaN where all channels were compared
 * @param diameter that of the typical object, which set every range; NaN where there is none
 */
public record Filters(Find find, int channel, double noise, double diameter) {}
