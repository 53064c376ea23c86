package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.segment.Segmenter;
import org.jspecify.annotations.Nullable;

/**
 * Grows the trees of an image's frames in order. What was left to Gestalt to choose is settled by
 * the first frame that shows something, so that a movie is read one way for as long as that finds
 * something.
 */
final class FrameTrees {
  /** Fields, leaves, runs and links, apart from the channels. */
  private static final int BYTES_PER_PIXEL = 24;

  private final Find askedFind;
  private final int askedChannel;
  private final @Nullable Filters frozen;
  private Find find;
  private int channel;

  FrameTrees(Hyperstack image, Find find, int channel) {
    this(image, find, channel, null);
  }

  private FrameTrees(Hyperstack image, Find find, int channel, @Nullable Filters frozen) {
    image.requireChannel(channel);
    image.requireMemory(BYTES_PER_PIXEL + (find == Find.REGIONS ? 8 * image.channels() : 0));
    askedFind = find;
    askedChannel = channel;
    this.frozen = frozen;
    this.find = find;
    this.channel = channel;
  }

  static FrameTrees of(Hyperstack image, SegmentOptions options) {
    Filters frozen = options.filters();
    return frozen == null
        ? new FrameTrees(image, options.find(), options.channel())
        : new FrameTrees(image, frozen.find(), frozen.channel(), frozen);
  }

  Candidates grow(Frame frame) {
    Candidates candidates = frozen != null ? Segmenter.apply(frame, frozen) : tune(frame);
    frame.progress().accept(0.8);
    return candidates;
  }

  private Candidates tune(Frame frame) {
    Candidates candidates = Segmenter.grow(frame, find, channel);
    if (candidates.isEmpty() && (find != askedFind || channel != askedChannel)) {
      // A speck in an empty first frame must not blind the rest of the movie.
      candidates = Segmenter.grow(frame, askedFind, askedChannel);
    }
    if (!candidates.isEmpty()) {
      find = candidates.filters().find();
      channel = candidates.filters().channel();
    }
    return candidates;
  }
}
