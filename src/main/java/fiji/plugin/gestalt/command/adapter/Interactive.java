package fiji.plugin.gestalt.command.adapter;

import ij.ImagePlus;

/**
 * A command that opens a window where the others show a dialog. With options it runs as they do.
 */
public interface Interactive {
  /** Returns at once, and leaves the window open. */
  void open(ImagePlus image);
}
