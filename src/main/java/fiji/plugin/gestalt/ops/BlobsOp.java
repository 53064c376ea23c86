package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.blob.BlobLevel;
import fiji.plugin.gestalt.blob.Blobs;
import fiji.plugin.gestalt.blob.SubBlobs;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.ImgPixels;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.BlobTables;
import fiji.plugin.gestalt.measure.FrameTables;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.integer.UnsignedByteType;

/** Pixels clustered by the sign of their comparison. */
public final class BlobsOp {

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
    Hyperstack input = Hyperstack.of(image);
    return blobs(input, BlobsOptions.DEFAULTS.withDepth(0)).labels().labelsOver(input);
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image the image
   * @param into of the size of the result
   * @implNote op names="gestalt.blobs", type=Computer
   */
  public static <T extends RealType<T>, O extends IntegerType<O>> void blobs(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<O> into) {
    Targets.labels(blobs(image), into);
  }

  /** The blobs of a mask that is already made: flat where it is not 0, edge where it is. */
  public static Blobs ofMask(RandomAccessibleInterval<UnsignedByteType> mask) {
    Grid grid = Hyperstack.of(mask).layout().grid();
    return Blobs.of(ImgPixels.mask(mask, grid, Blobs.EDGE, Blobs.FLAT));
  }

  public static BlobsResult blobs(Hyperstack image, BlobsOptions options) {
    image.frames().requireChannel(options.channel());
    Layout layout = image.layout();
    image
        .frames()
        .requireMemory(
            Float.BYTES * image.channels() + BYTES_PER_PIXEL_AND_AXIS * layout.grid().dimensions());
    List<List<Labels>> frames = new ArrayList<>();

    List<Table> links = new ArrayList<>();
    List<Double> filters = new ArrayList<>();
    FrameTables tables =
        FrameTables.of(
            image.frames(),
            (index, frame, before) -> {
              List<Field> all = frame.selectedOrAll(0).stream().map(Field::copyOf).toList();
              List<Field> compared =
                  options.channel() == 0 ? all : List.of(all.get(options.channel() - 1));
              List<BlobLevel> levels =
                  SubBlobs.of(compared, options.range(), options.filter(), options.depth());
              frame.progress().accept(0.8);
              frames.add(BlobTables.labels(levels, before));
              links.add(BlobTables.links(levels, layout.scale(), before));
              filters.add(levels.get(0).filter());
              return BlobTables.blobs(levels, frame, all, before);
            });
    List<String> names =
        IntStream.rangeClosed(0, options.depth()).mapToObj(i -> "depth " + i).toList();
    return new BlobsResult(
        frames.stream().map(levels -> levels.get(0)).toList(),
        Layer.ofLevels(
            layout, names, tables.rows(), (level, frame) -> frames.get(frame).get(level)),
        tables.stacked(),
        Table.stacked(links),
        filters);
  }
}
