package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.LabelInput;
import fiji.plugin.gestalt.command.adapter.OutlineCommand;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import java.util.Optional;
import org.scijava.plugin.Parameter;

/** A command that starts from objects: those of any label image, or else Segment's. */
public abstract class ObjectsCommand extends OutlineCommand {
  @Parameter(
      label = "Labels (title or file)",
      description =
          "The title of an open label image, its file, or a folder that holds ID.labels.tif."
              + " Without one, the objects are found as by Segment.",
      required = false,
      persist = false)
  private LabelInput labels = LabelInput.NONE;

  @Parameter(
      label = "Or find",
      description = "What to look for without labels, as in Segment.",
      choices = {"auto", "bright", "dark", "cells", "regions"},
      required = false,
      persist = false)
  private String find = key(ObjectSource.DEFAULTS.find());

  @Parameter(
      label = "Channel (0 = auto)",
      description = "The channel to look in without labels. 0 takes the clearest.",
      required = false,
      persist = false)
  private int channel = ObjectSource.DEFAULTS.channel();

  /** Labels from elsewhere, kinds and tracks all belong to the whole movie. */
  @Override
  protected final boolean worksOnOneFrame() {
    return false;
  }

  @Override
  public void validate() {
    super.validate();
    if (!found().equals(ObjectSource.DEFAULTS) && !labels.isEmpty()) {
      throw new InputException("Give labels, or find and channel, not both.");
    }
  }

  final boolean hasLabels() {
    return !labels.isEmpty();
  }

  final int channel() {
    return channel;
  }

  final ObjectSource objects(String id) {
    return labels.isEmpty() ? found() : ObjectSource.of(LabelImages.named(labels, id));
  }

  /** Tells what Segment chose, or that there was nothing to work on. */
  final Outputs explain(Outputs outputs, int objects, Optional<Filters> chosen, Hyperstack input) {
    chosen.ifPresent(
        filters ->
            Choices.announce(
                Choices.record(outputs, filters, input), filters, input, found().find(), channel));
    outputs.fact("Objects", Integer.toString(objects));
    return objects > 0 ? outputs : outputs.note("There are no objects.");
  }

  private ObjectSource found() {
    return ObjectSource.found(choice("find", find, Find.class), channel);
  }
}
