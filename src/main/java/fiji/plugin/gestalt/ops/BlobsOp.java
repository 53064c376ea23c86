package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.blob.BlobLevel;
import fiji.plugin.gestalt.blob.Blobs;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.blob.SubBlobs;
import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.ImgPixels;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.integer.UnsignedByteType;

/** Pixels clustered by the sign of their comparison. */
public final class BlobsOp {
  private static final List<String> KINDS = List.of("", "flat", "edge", "straight", "bent");
  private static final List<String> DERIVATIVES = List.of("SumDx", "SumDy", "SumDz");

  /** Derivatives, directions and their comparison, for each dimension. */
  private static final int BYTES_PER_PIXEL_AND_AXIS = 20;

  private BlobsOp() {}

  /**
   * The flat and edge blobs of a plane or a volume.
   *
   * @param image the image
   * @return the label of each pixel's blob
   * @implNote op names="gestalt.blobs"
   */
  public static <T extends RealType<T>> Img<IntType> blobs(RandomAccessibleInterval<T> image) {
    BlobsOptions defaults = BlobsOptions.DEFAULTS;
    BlobsOptions oneLevel =
        new BlobsOptions(defaults.range(), defaults.filter(), 0, defaults.channel());
    return blobs(Hyperstack.of(image), oneLevel).labels().toLabels();
  }

  /** The blobs of a mask that is already made: flat where it is not 0, edge where it is. */
  public static Blobs ofMask(RandomAccessibleInterval<UnsignedByteType> mask) {
    Grid grid = Hyperstack.of(mask).layout().grid();
    return Blobs.of(ImgPixels.mask(mask, grid, Blobs.EDGE, Blobs.FLAT));
  }

  public static BlobsResult blobs(Hyperstack image, BlobsOptions options) {
    image.requireChannel(options.channel());
    Layout layout = image.layout();
    image.requireMemory(
        Float.BYTES * image.channels() + BYTES_PER_PIXEL_AND_AXIS * layout.grid().dimensions());
    List<List<Labels>> frames = new ArrayList<>();
    List<Table> tables = new ArrayList<>();
    List<Table> links = new ArrayList<>();
    List<Double> filters = new ArrayList<>();
    int ids = 0;
    for (int index = 0; index < layout.frames(); index++) {
      Frame frame = image.frame(index);
      List<Field> all = frame.selectedOrAll(0).stream().map(Field::copyOf).toList();
      List<Field> compared = options.channel() == 0 ? all : List.of(all.get(options.channel() - 1));
      List<BlobLevel> levels =
          SubBlobs.of(compared, options.range(), options.filter(), options.depth());
      frame.progress().accept(0.8);
      List<Labels> labels = new ArrayList<>();
      int idsAbove = ids;
      for (BlobLevel level : levels) {
        int count = level.blobs().labels().count();
        Layer.requireIds((long) ids + count);
        Table table =
            identities(level, labels.size(), ids, idsAbove).addAll(sums(level, frame, all));
        tables.add(layout.withPositions(index, table));
        links.add(links(level.blobs().links(), ids, layout.scale()));
        int offset = ids;
        int[] shifted = IntStream.rangeClosed(0, count).map(i -> i == 0 ? 0 : i + offset).toArray();
        labels.add(level.blobs().labels().mapped(shifted));
        idsAbove = ids;
        ids += count;
      }
      frames.add(labels);
      filters.add(levels.get(0).filter());
    }
    List<String> names =
        IntStream.rangeClosed(0, options.depth()).mapToObj(i -> "depth " + i).toList();
    return new BlobsResult(
        frames.stream().map(levels -> levels.get(0)).toList(),
        new Layer(layout, names, ids, (level, frame) -> frames.get(frame).get(level).toPixels()),
        Table.stacked(tables),
        Table.stacked(links),
        filters);
  }

  private static Table identities(BlobLevel level, int depth, int ids, int idsAbove) {
    return new Table(level.blobs().labels().count())
        .add("Id", row -> ids + row + 1)
        .add("Parent", row -> depth == 0 ? 0 : idsAbove + level.parents()[row + 1])
        .add("Level", row -> depth)
        .addText("Type", row -> KINDS.get(level.blobs().kinds()[row + 1]));
  }

  private static Table sums(BlobLevel level, Frame frame, List<Field> channels) {
    Labels labels = level.blobs().labels();
    Sums sums = level.blobs().sums();
    Table table = Positions.of(sums, IntStream.rangeClosed(1, labels.count()).toArray(), frame);
    for (int c = 0; c < channels.size(); c++) {
      double[] values = labels.sums(channels.get(c));
      table.add("Sum" + Measurer.suffix(c, frame), row -> values[row + 1]);
      table.add("Mean" + Measurer.suffix(c, frame), row -> values[row + 1] / sums.size(row + 1));
    }
    for (int axis = 0; axis < frame.grid().dimensions(); axis++) {
      double[] along = level.derivatives().get(axis);
      table.add(DERIVATIVES.get(axis), row -> along[row + 1]);
    }
    return table.add("SumGradient", row -> level.misses()[row + 1]);
  }

  private static Table links(Links links, int ids, Scale scale) {
    int[] inner =
        IntStream.range(0, links.count()).filter(link -> links.first(link) != 0).toArray();
    return new Table(inner.length)
        .add("A", row -> ids + links.first(inner[row]))
        .add("B", row -> ids + links.second(inner[row]))
        .add("Border", row -> links.length(inner[row]))
        .addText("Unit", row -> scale.unit());
  }
}
