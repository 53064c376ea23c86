package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.FrameObjects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Segment at its defaults, as the source of objects for the levels above it. */
public final class SegmentedFrames implements FrameObjects.Finder {
  private final FrameTrees trees;
  private final Find find;
  private final int channel;
  private @Nullable Filters chosen;
  private int frameOfChoice;

  public SegmentedFrames(Frames image, Find find, int channel) {
    trees = new FrameTrees(image, find, channel);
    this.find = find;
    this.channel = channel;
  }

  /** What Segment chose for some objects, if it ran and found something. */
  public static Optional<Filters> chosenFor(FrameObjects objects) {
    return objects.finder() instanceof SegmentedFrames own
        ? Optional.ofNullable(own.chosen)
        : Optional.empty();
  }

  @Override
  public Labels find(int index, Frame frame) {
    Candidates candidates = trees.grow(frame);
    if (chosen == null && !candidates.isEmpty()) {
      chosen = candidates.filters();
      frameOfChoice = index;
    }
    return numbered(candidates, frame);
  }

  @Override
  public Labels findAgain(int index, Frame frame) {
    return numbered(
        chosen == null || index <= frameOfChoice
            ? Segmenter.grow(frame, find, channel)
            : Segmenter.grow(frame, chosen.find(), chosen.channel()),
        frame);
  }

  @Override
  public boolean keepsIds() {
    return false;
  }

  private static Labels numbered(Candidates candidates, Frame frame) {
    return NumberedCut.of(candidates, frame, NumberedCut.Limits.NONE, 1).labels();
  }
}
