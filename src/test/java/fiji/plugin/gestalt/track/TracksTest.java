package fiji.plugin.gestalt.track;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.graph.Nodes;
import fiji.plugin.gestalt.graph.Trait;
import fiji.plugin.gestalt.planted.LinkScore;
import fiji.plugin.gestalt.planted.Movie;
import fiji.plugin.gestalt.planted.Nuclei;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TracksTest {
  /** Each object is its x, y, area and brightness. */
  private static Tracks tracked(int frames, IntFunction<double[][]> objectsOfFrame) {
    List<Nodes> movie =
        IntStream.range(0, frames).mapToObj(objectsOfFrame).map(TracksTest::nodes).toList();
    return Tracks.of(new Sightings(movie, 1, sighting -> false), 3, Double.POSITIVE_INFINITY, true);
  }

  private static Nodes nodes(double[][] objects) {
    double[][] columns = new double[4][];
    Arrays.setAll(columns, c -> Arrays.stream(objects).mapToDouble(object -> object[c]).toArray());
    return new Nodes(
        Arrays.copyOf(columns, 2),
        Arrays.stream(columns[2]).map(area -> Math.sqrt(area / Math.PI)).toArray(),
        List.of(new Trait("Size", columns[2]), new Trait("Brightness", columns[3])),
        200 * 200);
  }

  @Test
  void plantedMoviesAreFollowed() {
    Nuclei nuclei = Nuclei.drawn();
    LinkScore score = LinkScore.ZERO;
    for (Movie.Style style :
        List.of(Movie.Style.RANDOM_WALK, Movie.Style.DIRECTED, Movie.Style.JOLTED)) {
      Movie movie = new Movie(nuclei, style, 1);
      score = score.plus(LinkScore.of(movie, movie.tracked()));
    }
    assertTrue(
        Math.min(score.links().precision(), score.links().found()) >= 0.99, score.toString());
    assertTrue(
        Math.min(score.divisions().precision(), score.divisions().found()) >= 0.9,
        score.toString());
  }

  @Test
  void projectionCarriesTwinsPastEachOther() {
    Tracks tracks =
        tracked(16, t -> new double[][] {{10 * t, 100, 80, 9}, {150 - 10 * t, 102, 80, 9}});
    assertArrayEquals(IntStream.range(0, 16).map(t -> 2 * t).toArray(), tracks.sightings(1));
    assertEquals(160, tracks.predicted(30)[0], 1.5);
  }

  @Test
  void aDivisionIsFoundThoughOneDaughterIsMissedAtFirst() {
    Tracks tracks =
        tracked(
            12,
            t ->
                t < 6
                    ? new double[][] {{100, 100, 160, 9}}
                    : Arrays.copyOf(
                        new double[][] {{93, 100, 80, 9}, {107, 100, 84, 9}}, t == 6 ? 1 : 2));
    assertArrayEquals(
        new int[] {0, 1, 1},
        IntStream.rangeClosed(1, tracks.count()).map(tracks::parent).toArray());
    assertEquals(5, tracks.last(1));
  }

  @Test
  void aJoltAndASuddenBleachAreTakenOut() {
    Random random = new Random(3);
    double[][] objects = new double[40][];
    Arrays.setAll(
        objects,
        i ->
            new double[] {
              random.nextDouble(200),
              random.nextDouble(200),
              random.nextDouble(40, 90),
              random.nextDouble(5, 9)
            });
    Tracks tracks =
        tracked(
            8,
            t ->
                Arrays.stream(objects)
                    .map(o -> t < 4 ? o : new double[] {o[0] + 35, o[1], o[2], 0.7 * o[3]})
                    .toArray(double[][]::new));
    assertEquals(40, tracks.count());
    assertEquals(35, tracks.lineage().shift(7, 0), 1e-6);
    assertEquals(Math.log(0.7), tracks.lineage().shift(7, 3), 1e-6);
  }

  @Test
  void noveltyMarksTheChangeAndTheNewcomer() {
    Tracks tracks =
        tracked(
            20,
            t ->
                Arrays.copyOf(
                    new double[][] {{50, 50, 80, t < 10 ? 9 : 18}, {150, 150, 30, 9}},
                    t < 19 ? 1 : 2));
    assertEquals(2, tracks.count());
    assertEquals(Double.NaN, tracks.novelty(0));
    assertEquals(0, tracks.novelty(9), 0.01);
    assertTrue(tracks.novelty(10) > 0.5);
    assertEquals(1, tracks.novelty(20));
  }
}
