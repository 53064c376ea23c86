package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import org.jspecify.annotations.Nullable;

/**
 * Grows the trees of an image's frames in order. What was left to Gestalt to choose is settled by
 * the first frame that shows something, so that a movie is read one way for as long as that finds
 * something.
 */
public final class FrameTrees {
  /** Fields, leaves, runs and links, apart from the channels. */
  private static final int BYTES_PER_PIXEL = 24;

  private final Find askedFind;
  private final int askedChannel;
  private final @Nullable Filters frozen;
  private Find find;
  private int channel;

  public FrameTrees(Frames image, Find find, int channel) {
    this(image, find, channel, null);
  }

  /** Frozen filters settle the mode and the channel. */
  public FrameTrees(Frames image, Find find, int channel, @Nullable Filters frozen) {
    image.requireChannel(frozen == null ? channel : frozen.channel());
    Find mode = frozen == null ? find : frozen.find();
    image.requireMemory(BYTES_PER_PIXEL + (mode == Find.REGIONS ? 8 * image.channels() : 0));
    askedFind = find;
    askedChannel = channel;
    this.frozen = frozen;
    this.find = find;
    this.channel = channel;
  }

  public Candidates grow(Frame frame) {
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
