package fiji.plugin.gestalt.command.adapter;

import java.util.List;
import java.util.Optional;
import org.scijava.command.Command;

/** A command that needs no open image, and has dialogs of its own. */
public interface Tool extends Command {
  /** The settings that the user accepted. */
  Optional<List<String>> ask();

  /** Runs after the dialogs, for a user who is there to be shown the outcome. */
  void runAndShow();
}
