package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.LabelInput;
import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.RoiTable;
import fiji.plugin.gestalt.imagej.file.RoiFiles;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.MeasureOp;
import fiji.plugin.gestalt.tile.TiledMeasure;
import fiji.plugin.gestalt.tile.TiledWork;
import ij.ImagePlus;
import ij.gui.Roi;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Measures labels or ROIs from any source. */
@Plugin(
    type = Command.class,
    name = "gestalt.measure",
    label = "Gestalt Measure",
    description =
        "Gives the object table for any label image or ROI set, for every channel of the image.",
    headless = true)
public final class MeasureCommand extends LayerCommand {
  @Parameter(
      label = "Labels (title or file)",
      description =
          "The title of an open label image, its file, or a folder that holds ID.labels.tif. With"
              + " neither labels nor rois, the image is its own label image.",
      required = false,
      persist = false)
  private LabelInput labels = LabelInput.NONE;

  @Parameter(
      label = "Or ROIs (manager, overlay or file)",
      description = "manager, overlay, a .zip or .roi file, or a folder that holds ID.rois.zip.",
      required = false,
      persist = false)
  private String rois = "";

  @Override
  public List<Product> products() {
    return List.of(Product.OBJECTS);
  }

  @Override
  public void validate() {
    if (!labels.isEmpty() && !rois.isEmpty()) {
      throw new InputException("Give labels or rois, not both.");
    }
  }

  /** The selection is often just the ROI that was last clicked in the manager. */
  @Override
  protected boolean usesSelection() {
    return rois.isEmpty();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    Table table =
        rois.isEmpty()
            ? MeasureOp.measure(
                input, labels.isEmpty() ? Inputs.stored(source) : LabelImages.named(labels, id))
            : RoiTable.measure(input, source, roiSet(source, id));
    Outputs outputs =
        new Outputs().table(Product.OBJECTS, table).fact("Count", Integer.toString(table.rows()));
    if (rois.isEmpty()
        && Arrays.equals(
            Arrays.stream(table.numbers("Id")).distinct().toArray(), new double[] {255})) {
      outputs.note("The only label is 255, so it is one object. For a mask, run Segment.");
    }
    return outputs;
  }

  @Override
  protected TiledWork inTiles(String id) {
    return rois.isEmpty()
        ? TiledMeasure.work(own -> labels.isEmpty() ? own : LabelImages.planes(labels, id))
        : TiledWork.impossible("With labels in place of rois, it would be done in tiles.");
  }

  private List<Roi> roiSet(ImagePlus source, String id) {
    if (rois.equalsIgnoreCase("manager")) {
      List<Roi> managed = RoiSets.managed();
      if (managed.isEmpty()) {
        throw new InputException("The ROI Manager is empty.");
      }
      return managed;
    } else if (rois.equalsIgnoreCase("overlay")) {
      if (source.getOverlay() == null) {
        throw new InputException("The image has no overlay.");
      }
      // Of Gestalt's own ROIs only outlines have names; Explore's live picture has none.
      return Stream.of(source.getOverlay().toArray())
          .filter(roi -> roi.getName() != null || !Outlines.isOwn(roi))
          .toList();
    }
    return RoiFiles.read(LabelImages.file(rois, Product.ROIS, id));
  }
}
