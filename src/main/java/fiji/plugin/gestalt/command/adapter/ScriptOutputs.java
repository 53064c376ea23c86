package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.LayerImages;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.ResultsTables;
import fiji.plugin.gestalt.ops.Layer;
import ij.ImagePlus;
import ij.gui.Roi;
import ij.measure.ResultsTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All that a command made, for a script. Each part is named as its file is, without the extension,
 * and is made only when it is asked for.
 */
public final class ScriptOutputs {
  private final Outputs outputs;
  private final ImagePlus source;
  private final String id;

  ScriptOutputs(Outputs outputs, ImagePlus source, String id) {
    this.outputs = outputs;
    this.source = source;
    this.id = id;
  }

  public List<String> layerNames() {
    return names(outputs.layers());
  }

  public List<String> tableNames() {
    return names(outputs.tables());
  }

  /** A new image, which is not shown. */
  public ImagePlus layer(String name) {
    Map.Entry<Product, Layer> layer = named("layer", name, outputs.layers());
    return LayerImages.of(layer.getValue(), layer.getKey().title(id));
  }

  public ResultsTable table(String name) {
    return ResultsTables.of(named("table", name, outputs.tables()).getValue(), id);
  }

  /**
   * The outlines or lines, as the ROI Manager would get them; none for a command that draws none.
   */
  public List<Roi> rois() {
    List<Roi> rois = new ArrayList<>();
    outputs.outlines().ifPresent(own -> own.forEach(source, rois::add));
    outputs.drawing().ifPresent(own -> own.forEach(source, rois::add));
    return rois;
  }

  @Override
  public String toString() {
    return "layers " + layerNames() + ", tables " + tableNames();
  }

  private static List<String> names(Map<Product, ?> parts) {
    return parts.keySet().stream().map(ScriptOutputs::name).toList();
  }

  private static String name(Product product) {
    return product.ending().substring(0, product.ending().indexOf('.'));
  }

  private static <T> Map.Entry<Product, T> named(String kind, String name, Map<Product, T> parts) {
    return parts.entrySet().stream()
        .filter(part -> name(part.getKey()).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "There is no " + kind + " \"" + name + "\" among " + names(parts) + "."));
  }
}
