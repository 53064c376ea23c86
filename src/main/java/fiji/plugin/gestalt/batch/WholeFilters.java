package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.file.AtomicFile;
import fiji.plugin.gestalt.imagej.file.FilterFiles;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.Version;
import fiji.plugin.gestalt.ops.FiltersOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.tile.Planes;
import fiji.plugin.gestalt.tile.Slide;
import fiji.plugin.gestalt.tile.TiledSegment;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Segment's {@code filters=whole} for a batch: one set of filters, chosen from a sample of all
 * files.
 */
public final class WholeFilters {
  private static final String KEY = "filters";

  private WholeFilters() {}

  /**
   * The chain with those filters in place, or as it is if it asks for none. Every shard comes to
   * the same ones, and a resumed run finds them saved.
   */
  public static Chain settle(Chain chain, List<Source> all, Path out) {
    return settle(chain, all, out, (outcome, progress) -> {});
  }

  /** The same, telling of each file that it reads. */
  @Internal
  public static Chain settle(Chain chain, List<Source> all, Path out, Progress.Listener listener) {
    return all.size() < 2
        ? chain
        : chain.mapped(step -> asks(step) ? settle(step, all, out, listener) : step);
  }

  private static boolean asks(Step step) {
    return FilterFiles.isWhole(step.options().getOrDefault(KEY, ""));
  }

  private static Step settle(Step step, List<Source> all, Path out, Progress.Listener listener) {
    List<Path> sample = FiltersOp.sample(all.size()).mapToObj(i -> all.get(i).file()).toList();
    Map<String, String> options = step.options();
    String key = Digest.of(Version.TEXT + options + sample.stream().map(Digest::of).toList());
    Path file = new ReceiptStore(out).folder().resolve(key + ".filters");
    if (!Files.exists(file)) {
      List<Filters> each = new ArrayList<>();
      for (int i = 0; i < sample.size(); i++) {
        listener.sampling(i + 1, sample.size());
        of(sample.get(i), options).ifPresent(each::add);
      }
      if (each.stream().noneMatch(Filters::isComplete)) {
        return step;
      }
      byte[] text = FilterFiles.text(Filters.pooled(each)).getBytes(StandardCharsets.UTF_8);
      AtomicFile.write(file, stream -> stream.write(text));
    }
    return step.taking(KEY, out.relativize(file).toString());
  }

  /** A file that cannot be used has no say, and its own job will name the cause. */
  private static Optional<Filters> of(Path file, Map<String, String> options) {
    SegmentOptions wanted =
        new SegmentOptions(
            Find.valueOf(constant(options, "find")),
            0,
            0,
            Double.POSITIVE_INFINITY,
            false,
            Integer.parseInt(constant(options, "channel")));
    try {
      Inputs.Axis axis = Inputs.Axis.valueOf(constant(options, "axis"));
      return Planes.inParts(file)
          .flatMap(planes -> TiledSegment.filtersIfLarge(new Slide(planes, axis), wanted))
          .or(() -> Optional.of(FiltersOp.ofWhole(Inputs.of(ImageFiles.open(file), axis), wanted)));
    } catch (InputException | OutOfMemoryError e) {
      return Optional.empty();
    }
  }

  private static String constant(Map<String, String> options, String key) {
    return Objects.requireNonNull(options.get(key)).toUpperCase(Locale.ROOT);
  }
}
