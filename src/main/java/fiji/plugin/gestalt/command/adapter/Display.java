package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.imagej.LayerImages;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.ResultsTables;
import fiji.plugin.gestalt.measure.Table;
import ij.IJ;
import ij.ImagePlus;
import ij.WindowManager;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows outputs as a user or a macro expects them. */
final class Display {
  private Display() {}

  /**
   * Adds the main table to Results, and leaves the main layer as the current image.
   *
   * @param main the first layer, if there is one
   */
  static void show(Outputs outputs, @Nullable ImagePlus main, String id) {
    List<Map.Entry<Product, Table>> tables = List.copyOf(outputs.tables().entrySet());
    boolean hasScreen = IJ.getInstance() != null;
    for (int i = tables.size() - 1; i > 0 && hasScreen; i--) {
      String title = tables.get(i).getKey().title(id);
      String free = title;
      for (int copy = 1; WindowManager.getWindow(free) != null; copy++) {
        free = title + "-" + copy;
      }
      ResultsTables.of(tables.get(i).getValue(), id).show(free);
    }
    if (hasScreen) {
      outputs
          .pictures()
          .forEach(
              (product, picture) -> {
                ImagePlus drawn = picture.get();
                drawn.setTitle(product.title(id));
                show(drawn);
              });
    }
    if (!tables.isEmpty()) {
      ResultsTable results = Analyzer.getResultsTable();
      ResultsTables.append(tables.get(0).getValue(), id, results);
      if (hasScreen && results.size() > 0) {
        results.show("Results");
      }
    }
    outputs.layers().entrySet().stream()
        .skip(1)
        .forEach(layer -> show(LayerImages.of(layer.getValue(), layer.getKey().title(id))));
    if (main != null) {
      show(main);
    }
  }

  private static void show(ImagePlus image) {
    image.setTitle(WindowManager.makeUniqueName(image.getTitle()));
    image.show();
  }
}
