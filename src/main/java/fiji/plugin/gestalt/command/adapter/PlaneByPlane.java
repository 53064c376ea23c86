package fiji.plugin.gestalt.command.adapter;

/**
 * Marks a command that takes each slice of a volume on its own, so that a preview needs but one.
 */
public interface PlaneByPlane {}
