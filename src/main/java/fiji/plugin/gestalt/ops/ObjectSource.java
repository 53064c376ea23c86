package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.segment.SegmentedFrames;
import org.jspecify.annotations.Nullable;

/**
 * Where the objects of an image come from: a label image, or else Segment.
 *
 * @param channel the channel that Segment looks in, from 1, or 0 to let it choose
 */
public record ObjectSource(@Nullable Hyperstack labels, Find find, int channel) {
  public static final ObjectSource DEFAULTS = found(Find.AUTO, 0);

  public ObjectSource {
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
  }

  public static ObjectSource found(Find find, int channel) {
    return new ObjectSource(null, find, channel);
  }

  /** Labels with the planes of the image; or one volume, or one plane, that serves for all. */
  public static ObjectSource of(Hyperstack labels) {
    return new ObjectSource(labels, Find.AUTO, 0);
  }

  /** The objects of an image, none of which has been found yet. */
  FrameObjects in(Hyperstack image) {
    return labels == null
        ? new FrameObjects(image.frames(), new SegmentedFrames(image.frames(), find, channel))
        : FrameObjects.given(image.frames(), labels.frames());
  }

  public ObjectSource withLabels(@Nullable Hyperstack other) {
    return new ObjectSource(other, find, channel);
  }

  public ObjectSource withFind(Find other) {
    return new ObjectSource(labels, other, channel);
  }

  public ObjectSource withChannel(int other) {
    return new ObjectSource(labels, find, other);
  }
}
