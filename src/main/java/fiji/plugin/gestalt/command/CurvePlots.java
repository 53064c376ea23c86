package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.curve.Generation;
import fiji.plugin.gestalt.curve.Tracing;
import fiji.plugin.gestalt.measure.Table;
import ij.ImagePlus;
import ij.gui.Plot;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The two plots of Curves. Each sums over the planes. */
final class CurvePlots {
  private CurvePlots() {}

  static ImagePlus orientations(Table table, String unit) {
    double[] angles = Arrays.stream(table.numbers("Orientation")).distinct().toArray();
    double[] lengths = new double[angles.length];
    for (int row = 0; row < table.rows(); row++) {
      lengths[row % lengths.length] += table.numbers("Length")[row];
    }
    double longest = Arrays.stream(lengths).max().orElse(0);
    Plot plot = new Plot("", "Orientation (degrees)", "Length (" + unit + ")");
    plot.setColor("black", "#9ecae1");
    plot.add("separated bar", angles, lengths);
    plot.setLimits(-angles[1] / 2, 180 - angles[1] / 2, 0, longest > 0 ? 1.1 * longest : 1);
    return picture(plot);
  }

  static ImagePlus populations(List<Tracing> planes) {
    int generations = planes.stream().mapToInt(plane -> plane.generations().size()).max().orElse(1);
    double[] ages = IntStream.rangeClosed(1, generations).asDoubleStream().toArray();
    List<ToIntFunction<Generation>> types =
        List.of(Generation::edges, Generation::lines, Generation::curves);
    List<String> colours = List.of("#0072b2", "#e69f00", "#009e73");
    Plot plot = new Plot("", "Generation", "Population");
    plot.setAxisYLog(true);
    plot.setLineWidth(2);
    double most = 1;
    for (int type = 0; type < types.size(); type++) {
      double[] counts = new double[generations];
      for (Tracing plane : planes) {
        List<Generation> own = plane.generations();
        for (int age = 0; age < generations; age++) {
          counts[age] += types.get(type).applyAsInt(own.get(Math.min(age, own.size() - 1)));
        }
      }
      most = Math.max(most, counts[generations - 1]);
      plot.setColor(colours.get(type));
      plot.add("line", ages, counts);
    }
    plot.setLimits(1, generations, 1, 10 * most);
    plot.setColor("black");
    plot.setLineWidth(1);
    plot.setLegend("Edge positons\nLine positons\nCurve positons", Plot.AUTO_POSITION);
    return picture(plot);
  }

  private static ImagePlus picture(Plot plot) {
    return new ImagePlus("", plot.getProcessor());
  }
}
