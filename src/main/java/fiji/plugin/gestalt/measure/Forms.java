package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Workers;
import java.util.List;

/** The columns that describe the form of shapes. */
final class Forms {
  /** ImageJ treats pixels as square where their sides differ by less than this share. */
  private static final double SQUARE_WITHIN = 0.01;

  private Forms() {}

  static Table ofVolumes(Sums sums, int count) {
    Table table = new Table(count);
    List<double[]> columns = List.of(table.add("Major"), table.add("Medium"), table.add("Minor"));
    for (int shape = 0; shape < count; shape++) {
      double[] axes = sums.ellipsoid(shape + 1, 0).axes();
      for (int i = 0; i < axes.length; i++) {
        columns.get(i)[shape] = axes[i];
      }
    }
    return table.add("AR", shape -> columns.get(0)[shape] / columns.get(2)[shape]);
  }

  static Table ofPlanes(Shapes shapes, Sums sums, double[] areas) {
    Grid grid = shapes.grid();
    Table table = new Table(shapes.count());
    double[] perimeter = table.add("Perim.");
    double[] feret = table.add("Feret");
    double[] feretX = table.add("FeretX");
    double[] feretY = table.add("FeretY");
    double[] feretAngle = table.add("FeretAngle");
    double[] minFeret = table.add("MinFeret");
    double[] solidity = table.add("Solidity");
    Workers.forBands(
        shapes.count(),
        64,
        (from, to) -> {
          for (int shape = from; shape < to; shape++) {
            for (Outline outline : Tracer.outlines(shapes, shape).getOrDefault(0, List.of())) {
              perimeter[shape] +=
                  outline.hole() ? 0 : outline.perimeter(grid.pixelWidth(), grid.pixelHeight());
            }
            Hull hull = new Hull(shapes, shape);
            Hull.Feret longest = hull.feret(grid.pixelWidth(), grid.pixelHeight());
            feret[shape] = longest.length();
            feretX[shape] = longest.x();
            feretY[shape] = longest.y();
            feretAngle[shape] = longest.angle();
            minFeret[shape] = hull.leastWidth(grid.pixelWidth(), grid.pixelHeight());
            solidity[shape] = areas[shape] / grid.pixelMeasure() / hull.area();
          }
        });
    table.add("Circ.", i -> Math.min(1, 4 * Math.PI * areas[i] / (perimeter[i] * perimeter[i])));
    return table.addAll(ellipses(sums, areas));
  }

  private static Table ellipses(Sums sums, double[] areas) {
    Grid grid = sums.grid();
    double aspect = grid.pixelHeight() / grid.pixelWidth();
    Table table = new Table(areas.length);
    double[] major = table.add("Major");
    double[] minor = table.add("Minor");
    double[] angle = table.add("Angle");
    for (int shape = 0; shape < areas.length; shape++) {
      Ellipsoid real = sums.ellipsoid(shape + 1, 0);
      Ellipsoid square = real.stretchedAlongY(1 / aspect);
      double[] axes = (Math.abs(aspect - 1) < SQUARE_WITHIN ? square : real).axes();
      major[shape] = axes[0];
      minor[shape] = axes[1];
      angle[shape] = square.angle();
    }
    return table
        .add("AR", i -> major[i] / minor[i])
        .add("Round", i -> 4 * areas[i] / (Math.PI * major[i] * major[i]));
  }
}
