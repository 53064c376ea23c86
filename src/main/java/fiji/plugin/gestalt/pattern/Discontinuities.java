package fiji.plugin.gestalt.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The detectors of an edge between two even areas, and of a centre in an even surround. */
final class Discontinuities {
  /** Places at which a centre is tried. More place it finer and take longer. */
  private static final int CENTRES = 125;

  /** A centre may reach this share of the way to the border, so that it has a surround. */
  private static final double REACH = 0.85;

  private final Cells cells;
  private final List<Sweep> edges = new ArrayList<>();
  private final List<Sweep> centres = new ArrayList<>();

  /**
   * Cells by rising distance along a direction or from a centre.
   *
   * @param cuts how many of them may lie before the cut
   */
  private record Sweep(double[] vector, int[] order, double[] distances, int cuts) {}

  /** A sweep cut after a rank, with the mean on each side. */
  private record Cut(Sweep sweep, int rank, double explained, double before, double after) {
    double distance() {
      return (sweep.distances[rank] + sweep.distances[rank + 1]) / 2;
    }
  }

  Discontinuities(Cells cells) {
    this.cells = cells;
    for (double[] direction : cells.lattice().directions()) {
      edges.add(sweep(direction, at -> Lattice.dot(at, direction), Double.POSITIVE_INFINITY));
    }
    Lattice places = cells.lattice().coarser(CENTRES);
    for (int place = 0; place < places.cells(); place++) {
      double[] centre = places.centre(place);
      centres.add(
          sweep(centre, at -> Lattice.distance(at, centre), REACH * cells.lattice().depth(centre)));
    }
  }

  /** The best edge, on-centre and off-centre, from each cell's sum and the sum of squares. */
  List<Fit> fit(double[] sums, double squares) {
    return List.of(
        best(edges, sums, 0).map(cut -> edge(cut, squares)).orElse(Fit.none(PatternType.EDGE)),
        centre(PatternType.ON_CENTRE, best(centres, sums, 1), squares),
        centre(PatternType.OFF_CENTRE, best(centres, sums, -1), squares));
  }

  private Fit edge(Cut cut, double squares) {
    double[] direction = cut.sweep.vector;
    double[] place = cells.lattice().middle();
    double beyond = cut.distance() - Lattice.dot(place, direction);
    Arrays.setAll(place, axis -> place[axis] + beyond * direction[axis]);
    Finding finding =
        Finding.of(PatternType.EDGE, cut.explained / squares)
            .withDetail(cut.after > cut.before ? "rising" : "falling");
    return fitted(finding.along(direction).at(place), cut);
  }

  private Fit centre(PatternType type, Optional<Cut> best, double squares) {
    return best.map(
            cut ->
                fitted(
                    Finding.of(type, cut.explained / squares)
                        .withPeriod(2 * cut.distance())
                        .at(cut.sweep.vector),
                    cut))
        .orElse(Fit.none(type));
  }

  private Fit fitted(Finding finding, Cut cut) {
    boolean[] before = new boolean[cells.count()];
    for (int rank = 0; rank <= cut.rank; rank++) {
      before[cut.sweep.order[rank]] = true;
    }
    return new Fit(finding, site -> before[cells.ofSite()[site]] ? cut.before : cut.after);
  }

  /** Takes the sign that the side before the cut must have, or 0 for either. */
  private Optional<Cut> best(List<Sweep> sweeps, double[] sums, int sign) {
    double sites = cells.ofSite().length;
    Cut best = null;
    double most = 0;
    for (Sweep sweep : sweeps) {
      double sum = 0;
      double count = 0;
      for (int rank = 0; rank < sweep.cuts; rank++) {
        sum += sums[sweep.order[rank]];
        count += cells.counts()[sweep.order[rank]];
        double weight = count * (sites - count) / sites;
        if (sum * sum > most * weight
            && sum * sign >= 0
            && sweep.distances[rank + 1] > sweep.distances[rank] + 1e-9) {
          most = sum * sum / weight;
          best = new Cut(sweep, rank, most, sum / count, -sum / (sites - count));
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private Sweep sweep(double[] vector, ToDoubleFunction<double[]> distance, double reach) {
    double[] distances = Arrays.stream(cells.centres()).mapToDouble(distance).toArray();
    int[] order =
        IntStream.range(0, distances.length)
            .boxed()
            .sorted(Comparator.comparingDouble(cell -> distances[cell]))
            .mapToInt(Integer::intValue)
            .toArray();
    int within = (int) Arrays.stream(distances).filter(own -> own <= reach).count();
    return new Sweep(
        vector,
        order,
        Arrays.stream(order).mapToDouble(cell -> distances[cell]).toArray(),
        Math.min(within, order.length - 1));
  }
}
