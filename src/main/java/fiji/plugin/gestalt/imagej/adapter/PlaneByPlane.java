package fiji.plugin.gestalt.imagej.adapter;

/**
 * Marks a command that takes each slice of a volume on its own, so that a preview needs but one.
 */
public interface PlaneByPlane {}
