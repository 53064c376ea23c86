package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.graph.Neighbours;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Runs the detectors on the places of objects, and sets them against random placement. */
public final class Arrangement {
  /** Objects to a cell in which density is counted. More steady it, and blur small patches. */
  private static final int PER_CELL = 6;

  private static final int FEWEST_CELLS = 16;
  private static final int MOST_CELLS = 400;

  /** At most so many objects look for their neighbour in a trial: enough for a mean within 1%. */
  private static final int ASKED = 4000;

  /** Placements that set what is usual, which strengths are stated against. */
  private static final int USUAL_OF = 10;

  /** The points of the curve of nearest distances. */
  private static final int QUANTILES = 20;

  /** The mean nearest distance in the closest packing over that at random, in 2D and in 3D. */
  private static final double[] PACKED = {2.15, 2.03};

  private final double[][] places;
  private final double measure;
  private final Placer placer;
  private final Lattice lattice;
  private final double[] cellMeasures;
  private final int[] counted;
  private final Cells cells;
  private final Trends trends;
  private final Discontinuities discontinuities;
  private final double[] middle;

  /** The mean distance to the nearest object, and its deviation over that mean. */
  private record Nearest(double mean, double variation) {
    static Nearest of(double[] distances) {
      double mean = Arrays.stream(distances).average().orElseThrow();
      double[] misses = Fit.centred(distances);
      return new Nearest(mean, Math.sqrt(Lattice.dot(misses, misses) / misses.length) / mean);
    }
  }

  /**
   * Takes objects in a region.
   *
   * @param places a column for each axis
   * @param radii of the largest ball in each object; 0 for points
   * @param region label 1 wherever an object could have been
   */
  public Arrangement(double[][] places, double[] radii, Labels region) {
    Signal.requireEnough(radii.length, "image", "objects");
    this.places = places;
    Area area = new Area(region);
    measure = area.measure();
    placer = new Placer(area, places, radii);
    lattice =
        area.box().coarser(Math.max(FEWEST_CELLS, Math.min(MOST_CELLS, radii.length / PER_CELL)));
    cellMeasures = area.measures(lattice);
    // A sliver of a cell would give a wild density.
    double least = Arrays.stream(cellMeasures).max().orElseThrow() / 2;
    counted = IntStream.range(0, lattice.cells()).filter(i -> cellMeasures[i] >= least).toArray();
    cells = Cells.of(Sites.of(lattice, counted), lattice.cells());
    trends = new Trends(cells);
    discontinuities = new Discontinuities(cells);
    middle = lattice.middle();
  }

  /** Objects to a unit of area or volume. */
  public double density() {
    return places[0].length / measure;
  }

  public Report test(Chance chance) {
    SplittableRandom own = new SplittableRandom(~chance.seed());
    int[] asked =
        Arrays.copyOf(Chance.order(places[0].length, own), Math.min(ASKED, places[0].length));
    Nearest usual =
        Nearest.of(
            IntStream.range(0, USUAL_OF)
                .mapToObj(i -> placer.place(own))
                .map(seen -> distances(seen, new Neighbours(seen), asked))
                .flatMapToDouble(Arrays::stream)
                .toArray());
    double[] shares = new double[QUANTILES];
    Arrays.setAll(shares, i -> (i + 0.5) / QUANTILES);
    return chance.test(
        detect(places, asked, usual),
        random -> detect(placer.place(random), asked, usual),
        "Share of the objects",
        "Distance to the nearest",
        shares);
  }

  private Detections detect(double[][] seen, int[] asked, Nearest usual) {
    Neighbours tree = new Neighbours(seen);
    double[] distances = distances(seen, tree, asked);
    Nearest nearest = Nearest.of(distances);
    double ratio = nearest.mean / usual.mean;
    List<Finding> findings = new ArrayList<>();
    findings.add(Finding.of(PatternType.CLUSTERED, 1 - ratio).withPeriod(nearest.mean));
    findings.add(
        Finding.of(PatternType.SPACING, (ratio - 1) / (PACKED[seen.length - 2] - 1))
            .withPeriod(nearest.mean)
            .withDetail(ratio > 1 ? "wide" : "narrow"));
    findings.add(
        Finding.of(PatternType.REGULAR, 1 - nearest.variation / usual.variation)
            .withPeriod(nearest.mean));
    double[] densities = densities(seen);
    // The counts of a lattice of objects differ little, and that little is no pattern.
    double byChance = Arrays.stream(counted).mapToDouble(i -> density() / cellMeasures[i]).sum();
    double squares = Math.max(byChance, Lattice.dot(densities, densities));
    trends.fit(densities, squares).forEach(fit -> findings.add(fit.finding()));
    List<Fit> parted = discontinuities.fit(densities, squares);
    findings.add(parted.get(0).finding());
    findings.add(parted.get(1).finding().as(PatternType.DENSE));
    findings.add(parted.get(2).finding().as(PatternType.SPARSE));
    findings.add(Reflections.find(seen, tree, asked, middle, Math.min(nearest.mean, usual.mean)));
    Arrays.sort(distances);
    double[] curve = new double[QUANTILES];
    Arrays.setAll(curve, i -> Quantile.ofSorted(distances, (i + 0.5) / QUANTILES));
    return new Detections(findings, curve);
  }

  private double[] densities(double[][] seen) {
    int[] counts = new int[lattice.cells()];
    for (int object = 0; object < seen[0].length; object++) {
      counts[lattice.cellOf(seen, object)]++;
    }
    return Fit.centred(
        Arrays.stream(counted).mapToDouble(i -> counts[i] / cellMeasures[i]).toArray());
  }

  private static double[] distances(double[][] seen, Neighbours tree, int[] asked) {
    return Arrays.stream(asked)
        .mapToDouble(
            object -> Sites.distance(seen, object, tree.nearest(Sites.place(seen, object), 2)[1]))
        .toArray();
  }
}
