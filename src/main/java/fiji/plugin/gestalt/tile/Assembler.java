package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.imagej.LayerImages;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.file.tiff.LabelTiff;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import ij.gui.Roi;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Numbers the objects of each band, and passes them on to the files. */
final class Assembler {
  private final Slide slide;
  private final GrowingTable table;
  private final LabelTiff labels;
  private final Consumer<Roi> rois;
  private final Overview overview;
  private final Outlines outlines;
  private final DoubleSummaryStatistics confidence = new DoubleSummaryStatistics();

  /** The first id in each clump that may yet grow. */
  private final NavigableMap<Long, Integer> parents = new TreeMap<>();

  private int uncertain;
  private int leftOut;

  /** ROIs are placed in a channel, from 1. */
  Assembler(
      Slide slide,
      int channel,
      GrowingTable table,
      LabelTiff labels,
      Consumer<Roi> rois,
      Overview overview) {
    this.slide = slide;
    this.table = table;
    this.labels = labels;
    this.rois = rois;
    this.overview = overview;
    outlines = new Outlines(slide.layout(), List.of(), channel);
  }

  /** The next band. Bands come from the top down, and frame by frame. */
  void add(int frame, List<Piece> band) throws IOException {
    Box first = band.get(0).core();
    Box bounds = slide.bounds();
    if (first.y() == 0) {
      parents.clear();
    }
    List<Found> found = band.stream().flatMap(piece -> piece.objects().stream()).toList();
    int[] order =
        IntStream.range(0, found.size())
            .boxed()
            .sorted(Comparator.comparingLong(i -> found.get(i).anchor()))
            .mapToInt(i -> i)
            .toArray();
    int firstId = table.rows() + 1;
    LayerImages.requireIds((long) table.rows() + order.length);
    List<Found> objects = Arrays.stream(order).mapToObj(found::get).toList();
    Table rows = PartTables.picked(Table.stacked(band.stream().map(Piece::table).toList()), order);
    rows.add("Id", row -> firstId + row);
    rows.add(
        "Parent", row -> parents.computeIfAbsent(objects.get(row).clump(), clump -> firstId + row));
    table.add(rows);
    Arrays.stream(rows.numbers("Confidence")).forEach(confidence);
    draw(frame, objects, firstId);
    labels.flushAbove(first.endY());
    // A halo is narrower than a band, so no later window sees a clump that starts further up.
    parents
        .subMap(0L, Found.anchorOf(0, Math.max(0, first.y() - first.size(1)), 0, bounds))
        .clear();
    for (Piece piece : band) {
      overview.add(piece);
      uncertain += piece.uncertain();
      leftOut += piece.leftOut() ? 1 : 0;
    }
  }

  int count() {
    return table.rows();
  }

  /** NaN if there are no objects. */
  double meanConfidence() {
    return confidence.getCount() > 0 ? confidence.getAverage() : Double.NaN;
  }

  /** The objects in clumps that leave the widest halo. */
  int uncertain() {
    return uncertain;
  }

  /** The cores that met an object too wide for that halo. */
  int leftOut() {
    return leftOut;
  }

  private void draw(int frame, List<Found> objects, int firstId) {
    Box bounds = slide.bounds();
    int firstPlane = slide.firstPlane(frame);
    Shapes.Builder shapes = new Shapes.Builder();
    for (int i = 0; i < objects.size(); i++) {
      int id = firstId + i;
      shapes.startShape(id);
      objects
          .get(i)
          .forEachRun(
              (z, y, start, end) -> {
                labels.paint(firstPlane + z, y, start, end, id);
                shapes.addRun(z * bounds.size(1) + y, start, end);
              });
      if (frame == 0) {
        overview.add(objects.get(i), id);
      }
    }
    // Outlines need a grid for its rows alone, and a frame may be more than any grid holds.
    Grid rows = Grid.of(1, bounds.size(1), bounds.size(2));
    outlines.forEach(shapes.build(rows), frame, slide.planes().corner(), rois);
  }
}
