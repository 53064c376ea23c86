package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.TrackResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Links and divisions against the truth. A link joins two sightings in a row of one track, over any
 * gap. A division is the mother's last sighting with the first of both daughters.
 */
public record LinkScore(Tally links, Tally divisions) {
  public static final LinkScore ZERO = new LinkScore(new Tally(0, 0, 0), new Tally(0, 0, 0));

  /** How many there are in truth, how many were made, and how many of those are right. */
  public record Tally(int real, int made, int right) {
    static Tally of(Set<List<Integer>> real, Set<List<Integer>> made) {
      return new Tally(
          real.size(), made.size(), (int) made.stream().filter(real::contains).count());
    }

    public double found() {
      return (double) right / real;
    }

    public double precision() {
      return (double) right / made;
    }

    Tally plus(Tally other) {
      return new Tally(real + other.real, made + other.made, right + other.right);
    }
  }

  public static LinkScore of(Movie movie, TrackResult found) {
    double[] parents = found.tracks().numbers("Parent");
    int[] tracks = Arrays.stream(found.objects().numbers("Track")).mapToInt(t -> (int) t).toArray();
    return of(movie, found.objects(), tracks, track -> (int) parents[track - 1]);
  }

  /** The nearest pairs first, within a range in pixels and over gaps of up to so many frames. */
  static LinkScore ofNearest(Movie movie, Table objects, double range, int gap) {
    double[] frames = objects.numbers("Frame");
    double[] xs = objects.numbers("X");
    double[] ys = objects.numbers("Y");
    int[] tracks = IntStream.rangeClosed(1, frames.length).toArray();
    List<int[]> pairs = new ArrayList<>();
    for (int a = 0; a < frames.length; a++) {
      for (int b = a; b < frames.length && frames[b] <= frames[a] + 1 + gap; b++) {
        if (frames[b] > frames[a]
            && Math.hypot(xs[a] - xs[b], ys[a] - ys[b])
                <= range * Math.sqrt(frames[b] - frames[a])) {
          pairs.add(new int[] {a, b});
        }
      }
    }
    pairs.sort(
        Comparator.<int[]>comparingDouble(p -> frames[p[1]])
            .thenComparingDouble(p -> -frames[p[0]])
            .thenComparingDouble(p -> Math.hypot(xs[p[0]] - xs[p[1]], ys[p[0]] - ys[p[1]])));
    boolean[] continued = new boolean[frames.length];
    for (int[] pair : pairs) {
      if (!continued[pair[0]] && tracks[pair[1]] == pair[1] + 1) {
        continued[pair[0]] = true;
        tracks[pair[1]] = tracks[pair[0]];
      }
    }
    return of(movie, objects, tracks, track -> 0);
  }

  public LinkScore plus(LinkScore other) {
    return new LinkScore(links.plus(other.links), divisions.plus(other.divisions));
  }

  private static LinkScore of(Movie movie, Table objects, int[] tracks, IntUnaryOperator parents) {
    int[] truth = new int[tracks.length];
    Arrays.setAll(
        truth,
        row ->
            movie.trackOf((int) objects.numbers("Frame")[row], (int) objects.numbers("Id")[row]));
    return new LinkScore(
        Tally.of(links(truth), links(tracks)),
        Tally.of(divisions(truth, movie::parentOf), divisions(tracks, parents)));
  }

  private static Set<List<Integer>> links(int[] tracks) {
    Set<List<Integer>> links = new HashSet<>();
    Map<Integer, Integer> latest = new HashMap<>();
    for (int row = 0; row < tracks.length; row++) {
      Integer before = latest.put(tracks[row], row);
      if (before != null) {
        links.add(List.of(before, row));
      }
    }
    return links;
  }

  private static Set<List<Integer>> divisions(int[] tracks, IntUnaryOperator parents) {
    Map<Integer, Integer> latest = new HashMap<>();
    Map<Integer, List<Integer>> families = new HashMap<>();
    for (int row = 0; row < tracks.length; row++) {
      Integer mother = latest.get(parents.applyAsInt(tracks[row]));
      if (latest.put(tracks[row], row) == null && mother != null) {
        families.computeIfAbsent(mother, last -> new ArrayList<>(List.of(last))).add(row);
      }
    }
    Set<List<Integer>> divisions = new HashSet<>(families.values());
    divisions.removeIf(family -> family.size() < 3);
    return divisions;
  }
}
