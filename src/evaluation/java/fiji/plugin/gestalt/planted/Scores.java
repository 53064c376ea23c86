package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.TrackResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Prints the manual's tables of accuracy. */
public final class Scores {
  private Scores() {}

  /** Takes graphs or track, a folder of nuclei with their truth, a first seed, and a count. */
  public static void main(String[] arguments) throws IOException {
    Nuclei nuclei = Nuclei.cutFrom(Path.of(arguments[1]));
    int first = Integer.parseInt(arguments[2]);
    int end = first + Integer.parseInt(arguments[3]);
    if (arguments[0].equals("graphs")) {
      Arrays.stream(ScenePlan.values()).forEach(plan -> print(nuclei, plan, first, end));
    } else {
      Arrays.stream(Movie.Style.values()).forEach(style -> print(nuclei, style, first, end));
    }
  }

  private static void print(Nuclei nuclei, ScenePlan plan, int first, int end) {
    DoubleStream.Builder indices = DoubleStream.builder();
    DoubleSummaryStatistics peer = new DoubleSummaryStatistics();
    DoubleSummaryStatistics grouped = new DoubleSummaryStatistics();
    DoubleSummaryStatistics kinds = new DoubleSummaryStatistics();
    for (int seed = first; seed < end; seed++) {
      PlantedScene scene = plan.scene(nuclei, seed);
      Table objects = scene.graphs().objects();
      indices.add(Rand.index(scene.truth(), objects, plan.column()));
      peer.accept(Dbscan.bestIndex(peerColumns(plan, objects), scene.truth()));
      grouped.accept(
          Arrays.stream(objects.numbers("Graph")).map(Math::signum).average().orElseThrow());
      kinds.accept(Arrays.stream(objects.numbers("Kind")).max().orElseThrow());
    }
    double[] sorted = indices.build().sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-27s index mean %.3f, least %.3f, %d of %d at 0.95; DBSCAN %.3f; in graphs mean %.3f, most %.3f; kinds %.1f%n",
        plan,
        Arrays.stream(sorted).average().orElseThrow(),
        sorted[0],
        Arrays.stream(sorted).filter(index -> index >= 0.95).count(),
        sorted.length,
        peer.getAverage(),
        grouped.getAverage(),
        grouped.getMax(),
        kinds.getAverage());
  }

  /**
   * Places say nothing of kinds, so for those DBSCAN gets the logarithms of size and brightness.
   */
  private static double[][] peerColumns(ScenePlan plan, Table objects) {
    return plan.column().equals("Kind")
        ? Stream.of("Area", "Mean")
            .map(name -> Arrays.stream(objects.numbers(name)).map(Math::log).toArray())
            .toArray(double[][]::new)
        : new double[][] {objects.numbers("X"), objects.numbers("Y")};
  }

  private static void print(Nuclei nuclei, Movie.Style style, int first, int end) {
    LinkScore own = LinkScore.ZERO;
    LinkScore peer = LinkScore.ZERO;
    for (int seed = first; seed < end; seed++) {
      Movie movie = new Movie(nuclei, style, seed);
      TrackResult found = movie.tracked();
      own = own.plus(LinkScore.of(movie, found));
      peer =
          peer.plus(
              DoubleStream.of(1, 1.25, 1.5, 2, 3, 4)
                  .mapToObj(
                      range ->
                          LinkScore.ofNearest(movie, found.objects(), range * movie.diameter(), 3))
                  .max(
                      Comparator.comparingDouble(
                          score -> score.links().found() + score.links().precision()))
                  .orElseThrow());
    }
    System.out.printf(
        Locale.ROOT,
        "%-23s %d links: %.4f right, %.4f found; %d divisions: %.3f right, %.3f found; nearest: %.4f right, %.4f found%n",
        style,
        own.links().real(),
        own.links().precision(),
        own.links().found(),
        own.divisions().real(),
        own.divisions().precision(),
        own.divisions().found(),
        peer.links().precision(),
        peer.links().found());
  }
}
