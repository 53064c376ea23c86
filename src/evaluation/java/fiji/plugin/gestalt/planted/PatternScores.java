package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.pattern.Arrangement;
import fiji.plugin.gestalt.pattern.Chance;
import fiji.plugin.gestalt.pattern.Finding;
import fiji.plugin.gestalt.pattern.Mixing;
import fiji.plugin.gestalt.pattern.PatternType;
import fiji.plugin.gestalt.pattern.Report;
import fiji.plugin.gestalt.pattern.Signal;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Scores the detectors on planted patterns, and their P on random inputs. */
public final class PatternScores {
  private static final Chance FEW = new Chance(20, 0);

  private PatternScores() {}

  /** Takes the first seed, the seeds for ranking, the random inputs, and the trials for each. */
  public static void main(String[] arguments) {
    int first = Integer.parseInt(arguments[0]);
    System.out.println("Blurred noise: " + blurredAlarms(first, Integer.parseInt(arguments[2])));
    for (Medium medium : Medium.values()) {
      Map<PatternType, Double> wins = wins(medium, first, Integer.parseInt(arguments[1]));
      int inputs = Integer.parseInt(arguments[2]);
      System.out.println(medium + ": share of seeds ranked first, share of P < 0.05");
      alarms(medium, first, inputs, Integer.parseInt(arguments[3]))
          .forEach(
              (type, share) ->
                  System.out.printf(
                      Locale.ROOT, "  %-12s %.2f %.3f%n", type.key(), wins.get(type), share));
    }
  }

  /** What is looked at. */
  public enum Medium {
    PROFILE,
    REGION,
    PLACES,
    CLASSES
  }

  /** For each detector, the share of the seeds in which its own pattern is the strongest to it. */
  public static Map<PatternType, Double> wins(Medium medium, int first, int seeds) {
    Map<PatternType, Double> wins = new EnumMap<>(PatternType.class);
    for (int seed = first; seed < first + seeds; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      Map<PatternType, List<Finding>> seen = new EnumMap<>(PatternType.class);
      for (PatternType type : PatternType.values()) {
        planted(medium, type, random).ifPresent(findings -> seen.put(type, findings));
      }
      for (PatternType type : seen.keySet()) {
        double own = strength(seen.get(type), type);
        long rivals = seen.values().stream().filter(other -> strength(other, type) >= own).count();
        wins.merge(type, rivals == 1 ? 1.0 / seeds : 0, Double::sum);
      }
    }
    return wins;
  }

  /** For each detector, the share of random inputs with a P under 0.05. */
  public static Map<PatternType, Double> alarms(Medium medium, int first, int inputs, int trials) {
    Map<PatternType, Double> alarms = new EnumMap<>(PatternType.class);
    for (int seed = first; seed < first + inputs; seed++) {
      Report report =
          random(
              medium, new Random(new SplittableRandom(seed).nextLong()), new Chance(trials, ~seed));
      report.findings().stream()
          .map(tested -> tested.finding().type())
          .distinct()
          .forEach(
              type ->
                  alarms.merge(type, report.of(type).p() < 0.05 ? 1.0 / inputs : 0, Double::sum));
    }
    return alarms;
  }

  /** For each detector, how many profiles of noise with a blur of 2 samples have a P under 0.05. */
  public static Map<PatternType, Integer> blurredAlarms(int first, int inputs) {
    Map<PatternType, Integer> alarms = new EnumMap<>(PatternType.class);
    for (int seed = first; seed < first + inputs; seed++) {
      Field noise =
          new Scene(200, 1, 1, 100).noise(20, new SplittableRandom(seed).nextLong()).field();
      float[] blurred = Field.copyOf(Neighbourhood.gaussian(noise, 2)).values();
      profile(IntStream.range(0, blurred.length).mapToDouble(i -> blurred[i]).toArray())
          .test(new Chance(39, ~seed))
          .findings()
          .forEach(
              own -> alarms.merge(own.finding().type(), own.isSignificant() ? 1 : 0, Integer::sum));
    }
    return alarms;
  }

  public static Signal profile(double[] values) {
    return Signal.ofProfile(IntStream.range(0, values.length).asDoubleStream().toArray(), values);
  }

  /** Takes a square of values. */
  public static Signal region(double[] values) {
    int side = (int) Math.sqrt(values.length);
    Field field = new Field(Grid.of(side, side, 1));
    for (int i = 0; i < values.length; i++) {
      field.values()[i] = (float) values[i];
    }
    return Signal.ofRegion(field, Labels.uniform(field.grid(), 1));
  }

  /** A quarter of a ring, in a square of 200. */
  public static Labels arc() {
    Scene.Formula inside = (x, y, z) -> Math.abs(Math.hypot(x, y) - 150) < 40 ? 1 : 0;
    return Labels.positive(new Scene(200, 200, 1, 0).add(inside).field());
  }

  /** Discs of a radius, each put at random where it lies in the arc and touches no earlier one. */
  public static double[][] discsInArc(int count, double radius, Random random) {
    double[][] places = new double[2][count];
    for (int i = 0; i < count; ) {
      double x = random.nextDouble(radius, 200 - radius);
      double y = random.nextDouble(radius, 200 - radius);
      places[0][i] = x;
      places[1][i] = y;
      boolean free =
          IntStream.range(0, i)
              .allMatch(j -> Math.hypot(places[0][j] - x, places[1][j] - y) >= 2 * radius);
      i += free && Math.abs(Math.hypot(x - 0.5, y - 0.5) - 150) < 40 - radius ? 1 : 0;
    }
    return places;
  }

  private static double strength(List<Finding> findings, PatternType type) {
    return findings.stream().filter(own -> own.type() == type).findFirst().orElseThrow().strength();
  }

  private static Optional<List<Finding>> planted(Medium medium, PatternType type, Random random) {
    return switch (medium) {
      case PROFILE ->
          Optional.of(Planted.profile(type, random))
              .filter(values -> values.length > 0)
              .map(values -> profile(values).findings());
      case REGION ->
          Optional.of(Planted.region(type, random))
              .filter(values -> values.length > 0)
              .map(values -> region(values).findings());
      case PLACES ->
          Optional.of(Planted.arrangement(type, random))
              .filter(places -> places.length > 0)
              .map(PatternScores::inField);
      case CLASSES ->
          Optional.of(type)
              .filter(EnumSet.of(PatternType.CLUSTERED, PatternType.ALTERNATING)::contains)
              .map(own -> onLattice(own == PatternType.CLUSTERED ? 5 : 1, random));
    };
  }

  private static List<Finding> inField(double[][] places) {
    Labels field = Labels.uniform(Grid.of(Planted.FIELD, Planted.FIELD, 1), 1);
    return findings(new Arrangement(places, new double[Planted.OBJECTS], field).test(FEW));
  }

  /** Two classes in squares of a side, with a tenth of the objects in the wrong one. */
  private static List<Finding> onLattice(int side, Random random) {
    double[][] places = new double[2][225];
    int[] classes = new int[225];
    for (int i = 0; i < classes.length; i++) {
      int row = i / 15;
      places[0][i] = i % 15 + 0.1 * random.nextGaussian();
      places[1][i] = row + 0.1 * random.nextGaussian();
      classes[i] = (i % 15 / side + row / side + (random.nextInt(10) == 0 ? 1 : 0)) % 2;
    }
    return findings(new Mixing(places, classes, List.of("a", "b")).test(FEW));
  }

  private static List<Finding> findings(Report report) {
    return report.findings().stream().map(Report.Tested::finding).toList();
  }

  private static Report random(Medium medium, Random random, Chance chance) {
    DoubleStream noise = DoubleStream.generate(() -> 100 + 5 * random.nextGaussian());
    return switch (medium) {
      case PROFILE -> profile(noise.limit(100).toArray()).test(chance);
      case REGION -> region(noise.limit(256).toArray()).test(chance);
      case PLACES -> {
        double[] radii = new double[100];
        Arrays.fill(radii, 3);
        yield new Arrangement(discsInArc(100, 3, random), radii, arc()).test(chance);
      }
      case CLASSES ->
          new Mixing(
                  discsInArc(200, 0, random),
                  random.ints(200, 0, 3).toArray(),
                  List.of("a", "b", "c"))
              .test(chance);
    };
  }
}
