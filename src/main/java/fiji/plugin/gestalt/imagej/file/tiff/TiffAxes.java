package fiji.plugin.gestalt.imagej.file.tiff;

import ij.measure.Calibration;

/**
 * How the planes of a TIFF are laid out and calibrated.
 *
 * @param stored for each plane in ImageJ's order of channels, slices and frames, its place in the
 *     file
 */
public record TiffAxes(
    int channels, int slices, int frames, int[] stored, Calibration calibration) {}
