package fiji.plugin.gestalt.image;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * What a level works on at one time: a plane or a volume, with all its channels.
 *
 * @param rgb whether the channels are 8-bit red, green and blue
 * @param selection label 1 on the pixels to work on
 * @param progress takes the share of the frame's work that is done
 */
public record Frame(
    List<Channel> channels, boolean rgb, Labels selection, Scale scale, DoubleConsumer progress) {
  public Grid grid() {
    return selection.grid();
  }

  /** A channel's values, from 0, with gaps outside the selection. */
  public Pixels selected(int channel) {
    return selection.masking(channels.get(channel).values());
  }

  /** The channel of a number from 1, or all of them for 0. */
  public List<Pixels> selectedOrAll(int number) {
    return number > 0
        ? List.of(selected(number - 1))
        : IntStream.range(0, channels.size()).mapToObj(this::selected).toList();
  }
}
