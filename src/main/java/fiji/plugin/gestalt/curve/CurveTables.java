package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tables and strokes of one plane's curves.
 *
 * @param plane counted from 0
 */
public record CurveTables(Layout layout, int plane, Tracing found, int firstId) {
  /** Bins of 10 degrees, centred on 0, 10 and so on, so that level lines fall in one. */
  private static final int BINS = 18;

  /** The pieces in a chord that is counted under one direction. More average out more noise. */
  private static final int CHORD = 3;

  public Table curves() {
    Scale scale = layout.scale();
    List<Curve> curves = found.curves();
    List<Figure> figures =
        curves.stream()
            .map(own -> Figure.of(own, scale.pixelWidth(), scale.pixelHeight()))
            .toList();
    int[] junctions = new int[curves.size()];
    found.junctions().forEach(junction -> junction.curves().forEach(curve -> junctions[curve]++));
    Table table =
        new Table(curves.size())
            .add("Id", row -> firstId + row)
            .add("X", row -> position(0, figures.get(row).x()))
            .add("Y", row -> position(1, figures.get(row).y()))
            .add("Length", row -> figures.get(row).length())
            .add("Width", row -> figures.get(row).width())
            .add("Contrast", row -> curves.get(row).contrast())
            .add("Orientation", row -> figures.get(row).orientation())
            .add("Curvature", row -> figures.get(row).curvature())
            .addText("Shape", row -> figures.get(row).shape().name().toLowerCase(Locale.ROOT))
            .add("Closed", row -> curves.get(row).closed() ? 1 : 0)
            .add("Corners", row -> figures.get(row).corners())
            .add("Segments", row -> figures.get(row).segments())
            .add("Major", row -> figures.get(row).major())
            .add("Minor", row -> figures.get(row).minor())
            .add("Junctions", row -> junctions[row])
            .add("X1", row -> position(0, line(row).x(0)))
            .add("Y1", row -> position(1, line(row).y(0)))
            .add("X2", row -> position(0, line(row).x(line(row).size() - 1)))
            .add("Y2", row -> position(1, line(row).y(line(row).size() - 1)));
    return table;
  }

  public Table junctions() {
    List<Junction> junctions = found.junctions();
    return placed(
        new Table(junctions.size())
            .add("X", row -> position(0, junctions.get(row).x()))
            .add("Y", row -> position(1, junctions.get(row).y()))
            .add("Branches", row -> junctions.get(row).branches())
            .addText(
                "Curves",
                row ->
                    junctions.get(row).curves().stream()
                        .map(curve -> Integer.toString(firstId + curve))
                        .collect(Collectors.joining(" "))));
  }

  public Table orientations() {
    double[] lengths = new double[BINS];
    for (Curve curve : found.curves()) {
      Polyline line = curve.line();
      for (int from = 0; from < line.size() - 1; from += CHORD) {
        int to = Math.min(from + CHORD, line.size() - 1);
        double turns = Math.atan2(up(line, from, to), right(line, from, to)) / Math.PI;
        int bin = Math.floorMod(Math.round(turns * BINS), BINS);
        for (int i = from; i < to; i++) {
          double up = up(line, i, i + 1);
          double right = right(line, i, i + 1);
          lengths[bin] += Math.sqrt(up * up + right * right);
        }
      }
    }
    double total = Arrays.stream(lengths).sum();
    return placed(
        new Table(BINS)
            .add("Orientation", row -> row * 180.0 / BINS)
            .add("Length", row -> lengths[row])
            .add("Share", row -> total > 0 ? lengths[row] / total : 0));
  }

  public Table populations() {
    List<Generation> generations = found.generations();
    return placed(
        new Table(generations.size())
            .add("Generation", row -> row + 1)
            .add("Edges", row -> generations.get(row).edges())
            .add("Lines", row -> generations.get(row).lines())
            .add("Curves", row -> generations.get(row).curves())
            .add("Protean", row -> generations.get(row).protean())
            .add("Inheritance", row -> generations.get(row).inheritance())
            .add("Genesis", row -> generations.get(row).genesis())
            .add("Raptored", row -> generations.get(row).raptored()));
  }

  /** Closed curves too are open strokes, so that ImageJ measures their length and not an area. */
  public Stream<Stroke> strokes() {
    return IntStream.range(0, found.curves().size())
        .mapToObj(
            row ->
                new Stroke(
                    Integer.toString(firstId + row),
                    firstId + row,
                    line(row).xs(),
                    line(row).ys(),
                    false));
  }

  /** Each curve's id on its centre line. */
  public Labels labels() {
    return CentreLines.draw(found, firstId).on(layout.grid());
  }

  private Polyline line(int row) {
    return found.curves().get(row).line();
  }

  private double right(Polyline line, int from, int to) {
    return (line.x(to) - line.x(from)) * layout.scale().pixelWidth();
  }

  private double up(Polyline line, int from, int to) {
    return (line.y(from) - line.y(to)) * layout.scale().pixelHeight();
  }

  private double position(int axis, double pixels) {
    return layout.position(axis, pixels);
  }

  private Table placed(Table table) {
    return Positions.placed(layout, plane, table);
  }
}
