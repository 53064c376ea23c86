package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The trees of an image's frames, each grown when it is first needed and kept while memory lasts.
 */
final class Trees {
  private final ImagePlus image;
  private final ViewRequest request;
  private final Hyperstack input;
  private final Map<Integer, SoftReference<Cutter>> grown = new ConcurrentHashMap<>();

  /** A hash of each plane that was shown, by which a change of the pixels is noticed. */
  private final Map<Integer, Integer> seen = new HashMap<>();

  Trees(ImagePlus image, ViewRequest request) {
    this.image = image;
    this.request = request;
    Hyperstack whole = Inputs.of(image, request.axis());
    Roi selection = request.selection();
    input = selection == null ? whole : Inputs.within(whole, selection);
  }

  Hyperstack input() {
    return input;
  }

  /** Whether they are still those of the image, as far as the plane that it shows can tell. */
  boolean serve(ViewRequest other) {
    Hyperstack now = Inputs.of(image, other.axis());
    return request.sharesTrees(other)
        && now.layout().equals(input.layout())
        && now.channels() == input.channels()
        && isAsSeen();
  }

  boolean isAsSeen() {
    ImageStack stack = image.getImageStack();
    if (stack.isVirtual()) {
      return true;
    }
    int slice = Math.min(image.getCurrentSlice(), stack.size());
    int hash = Arrays.deepHashCode(new Object[] {stack.getPixels(slice)});
    return seen.computeIfAbsent(slice, key -> hash) == hash;
  }

  boolean has(int frame) {
    return kept(frame) != null;
  }

  Cutter of(int frame) {
    Cutter cutter = kept(frame);
    if (cutter == null) {
      cutter = new Cutter(input, frame, request.plan().options());
      grown.put(frame, new SoftReference<>(cutter));
    }
    return cutter;
  }

  /** The objects of a cut, with the classes that the marks of all frames give them. */
  Replay measure(Cut cut, Plan plan) {
    Layout layout = input.layout();
    int[] frames =
        IntStream.concat(
                IntStream.of(cut.frame()),
                plan.marks().stream()
                    .flatMap(mark -> mark.spots().stream())
                    .mapToInt(spot -> spot.frame(layout)))
            .filter(frame -> frame >= 0)
            .distinct()
            .toArray();
    return Replay.of(
        frames.length == 1 ? input.onlyFrame(cut.frame()) : only(frames),
        index -> index == 0 ? cut : of(frames[index]).cut(plan),
        plan);
  }

  private Hyperstack only(int[] frames) {
    Layout layout = input.layout();
    Hyperstack some =
        Hyperstack.of(
            new Layout(
                layout.width(),
                layout.height(),
                layout.depth(),
                frames.length,
                false,
                layout.scale()),
            input.channels(),
            (channel, slice, time, grid) -> input.frame(frames[time]).channels().get(channel));
    return input.frame(frames[0]).rgb() ? some.asRgb() : some;
  }

  private @Nullable Cutter kept(int frame) {
    SoftReference<Cutter> reference = grown.get(frame);
    return reference == null ? null : reference.get();
  }
}
