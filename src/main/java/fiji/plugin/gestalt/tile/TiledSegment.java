package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.Drafts;
import fiji.plugin.gestalt.imagej.file.FilterFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.imagej.file.RoiFiles;
import fiji.plugin.gestalt.imagej.file.tiff.LabelTiff;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.segment.Reach;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Segment, tile by tile under one set of filters. */
public final class TiledSegment {
  /** Above what Segment and its pictures take of a whole frame. */
  static final double BYTES_PER_PIXEL = 32;

  private static final String NO_REGIONS =
      "Regions depend on the whole image; find=bright, dark and cells work in tiles.";

  private final Slide slide;
  private final JobContext context;
  private final SegmentOptions options;
  private final Filters filters;
  private final Halo halo;
  private final Tiling tiling;
  private final OverviewSample sample;
  private final Overview overview;
  private @Nullable Assembler assembler;

  /** Adds what the summary says of an image to its outputs. */
  @FunctionalInterface
  public interface Teller {
    Outputs tell(
        Outputs outputs,
        int count,
        double confidence,
        Filters chosen,
        boolean aboveNoise,
        Hyperstack input);
  }

  private TiledSegment(
      Slide slide, JobContext context, SegmentOptions options, Filters filters, Halo halo) {
    this.slide = slide;
    this.context = context;
    this.options = options;
    this.filters = filters;
    this.halo = halo;
    tiling = Tiling.of(slide.bounds(), axis -> halo.core()[axis]);
    sample =
        OverviewSample.of(
            slide,
            filters.channel(),
            TiledWork.mostPixels(slide, BYTES_PER_PIXEL, context.runner()));
    overview = new Overview(sample, slide.bounds());
  }

  public static TiledWork work(SegmentOptions options, Teller teller) {
    Filters frozen = options.filters();
    if (options.reasons()) {
      return TiledWork.impossible("Without reasons, it would be done in tiles.");
    } else if ((frozen != null ? frozen.find() : options.find()) == Find.REGIONS) {
      return TiledWork.impossible(NO_REGIONS);
    }
    return new TiledWork(
        BYTES_PER_PIXEL, "", (slide, context) -> run(slide, options, context, teller));
  }

  /** The filters that a slide would get in this process; nothing if it can be done whole. */
  public static Optional<Filters> filtersIfLarge(Slide slide, SegmentOptions options) {
    TaskRunner runner = TaskRunner.local();
    double mostPixels = TiledWork.mostPixels(slide, BYTES_PER_PIXEL, runner);
    return TiledWork.exceeds(slide, BYTES_PER_PIXEL, runner)
        ? Optional.of(FilterSampler.of(slide, options, runner, mostPixels).filters())
        : Optional.empty();
  }

  private static Outputs run(
      Slide slide, SegmentOptions options, JobContext context, Teller teller) {
    // Options that do not fit the image fail here as they would on the whole.
    SegmentOp.segment(slide.corner().onlyFrame(0), options);
    double mostPixels = TiledWork.mostPixels(slide, BYTES_PER_PIXEL, context.runner());
    FilterSampler.Result sampler =
        options.filters() != null
            ? new FilterSampler.Result(options.filters(), false)
            : FilterSampler.of(slide, options, context.runner(), mostPixels);
    Filters filters = sampler.filters();
    if (sampler.blank()) {
      // The sampler's own samples, which hold nothing, still give the picture and the columns.
      Halo none = Halo.none(FilterSampler.sides(slide, mostPixels));
      return new TiledSegment(slide, context, options, filters, none).save(teller, false);
    } else if (filters.find() == Find.REGIONS) {
      throw new CannotTile(NO_REGIONS);
    }
    Reach reach = Reach.of(filters, slide.spacing());
    Memory.require(
        Halo.leastPixels(slide, reach) * TiledWork.memoryPerPixel(slide, BYTES_PER_PIXEL),
        "Even in tiles, an image with objects " + Math.round(reach.diameter()) + " pixels wide",
        context.runner().memory());
    Halo halo = Halo.of(slide, reach, mostPixels);
    return new TiledSegment(slide, context, options.withFilters(filters), filters, halo)
        .save(teller, true);
  }

  private Outputs save(Teller teller, boolean aboveNoise) {
    Drafts drafts = context.drafts();
    Path labels = drafts.write(Product.LABELS, stream -> {});
    drafts.write(
        Product.OBJECTS, table -> drafts.write(Product.ROIS, zip -> write(labels, table, zip)));
    Assembler done = Objects.requireNonNull(assembler);
    Outputs rest =
        new Outputs()
            .picture(Product.OVERLAY, overview::picture)
            .text(Product.FILTERS, FilterFiles.text(filters));
    double memory = Math.min(context.runner().memory(), TaskRunner.local().memory());
    PlainLabels.of(labels, slide, done.count(), memory)
        .ifPresent(plain -> rest.layer(Product.LABELS, plain));
    OutputFolder.draft(drafts, rest, slide.planes().corner(), slide.corner());
    Outputs outputs = noted(new Outputs().saved(drafts.publish()), done);
    return teller.tell(
        outputs, done.count(), done.meanConfidence(), filters, aboveNoise, slide.corner());
  }

  private void write(Path labelFile, OutputStream table, OutputStream zip) throws IOException {
    try (LabelTiff labels = new LabelTiff(labelFile, slide.layout())) {
      GrowingTable rows = new GrowingTable(table);
      RoiFiles.write(
          rois -> {
            assembler = new Assembler(slide, filters.channel(), rows, labels, rois, overview);
            try {
              assemble(assembler);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          },
          zip);
      labels.finish();
    }
  }

  private void assemble(Assembler into) throws IOException {
    int frames = slide.layout().frames();
    for (int index = 0; index < frames; index++) {
      int frame = index;
      Map<Integer, List<TaskRunner.Task<Piece>>> bands = new TreeMap<>();
      for (Box core : tiling.cores()) {
        bands
            .computeIfAbsent(core.y(), y -> new ArrayList<>())
            .add(new SegmentTile(slide, frame, core, halo, options, sample));
      }
      context
          .part(frame, frames)
          .inBands(List.copyOf(bands.values()), band -> into.add(frame, band));
    }
  }

  private Outputs noted(Outputs outputs, Assembler done) {
    outputs.note("Worked in " + tiling.count() + " tiles, and saved the results as they came.");
    if (halo.narrow()) {
      outputs.note("Memory allowed only a narrow halo, so outlines near seams may shift a little.");
    }
    if (done.uncertain() > 0) {
      outputs.note(
          done.uncertain()
              + " objects are in clumps larger than the halo, which may be split otherwise at seams.");
    }
    if (done.leftOut() > 0) {
      outputs.note(
          "In "
              + done.leftOut()
              + " tiles an object was left out for being wider than the halo of "
              + Arrays.stream(halo.most()).max().orElseThrow()
              + " pixels.");
    }
    return outputs;
  }
}
