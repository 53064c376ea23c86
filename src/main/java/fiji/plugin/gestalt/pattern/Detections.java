package fiji.plugin.gestalt.pattern;

import java.util.List;

/**
 * What all detectors see in one input or one trial, always in the same order.
 *
 * @param curve values to plot against those of the trials; may be empty
 */
record Detections(List<Finding> findings, double[] curve) {}
