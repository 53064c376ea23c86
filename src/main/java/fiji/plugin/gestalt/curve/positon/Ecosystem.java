package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.Generation;
import fiji.plugin.gestalt.curve.Rules;
import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The positons of one plane, generation by generation. Protean potentials find edges, edges inherit
 * edges, two edges in a row are the genesis of a line, and the strongest lines that of curves.
 */
public final class Ecosystem {
  /** The protean pathway visits every eighth row in a generation, in this order. */
  private static final int[] ROWS = {0, 4, 2, 6, 1, 5, 3, 7};

  /** The later generations only work off the potentials that wait. */
  private static final int MOST_GENERATIONS = 24;

  /** The share of a row's pixels that the protean pathway tests. More finds shorter curves. */
  private static final double LEAST_PROTEAN = 0.08;

  private static final double MOST_PROTEAN = 0.15;

  /** It widens while this share of its tests give a new curve. Less combs a known image longer. */
  private static final double PROTEAN_EXPECTED = 0.001;

  /** The clarity of an assonant line. Less starts more curves in vain. */
  private static final float LINE_FILTER = 2;

  /** Pixels for each curve that a generation may try at least. Few let the strong go first. */
  private static final double PIXELS_PER_TRY = 10_000;

  /** The first generation may try fewer still, which keeps a trial short. */
  private static final double FIRST_TRIES = 24;

  /** Genesis widens while this share of its tries live. Less digs longer for the last curves. */
  private static final double GENESIS_EXPECTED = 0.03;

  /** Pixels for each potential that a generation may inherit: room for a plane full of lines. */
  private static final double PIXELS_PER_HEIR = 100;

  /** The fewest rival tips. With two, a curve takes clearly more wrong turns. */
  private static final int LEAST_TIPS = 3;

  /** The share of the usual evidence that a curve needs where the last frame had one. */
  private static final float REMEMBERED_DOUBT = 0.5f;

  /** Two edges are in a row if they differ by an eighth of a turn at most. */
  private static final float MOST_BEND = Evidence.turnCost(Heading.of(28), Heading.of(21));

  private final List<AssonanceTests> assonances;
  private final Rules rules;
  private final SplittableRandom random;
  private final Pathway protean = new Pathway(LEAST_PROTEAN, MOST_PROTEAN, 1.25, PROTEAN_EXPECTED);
  private final Pathway inheritance;
  private final Pathway genesis;
  private final Pathway raptored = new Pathway(LEAST_TIPS, Beam.MOST, 1.25, 0.5);
  private final Potentials lines = new Potentials();
  private final CurveGrower grower;
  private final List<Generation> generations = new ArrayList<>();
  private int edgeCount;
  private int lineCount;

  public Ecosystem(EventSpace space, Feature feature, Rules rules) {
    this.rules = rules;
    assonances =
        IntStream.range(0, space.levels())
            .mapToObj(k -> new AssonanceTests(space, k, feature))
            .toList();
    random = new SplittableRandom(rules.seed());
    double pixels = space.size();
    inheritance = new Pathway(256 + pixels / PIXELS_PER_HEIR, 256 + pixels, 2, 0.25);
    genesis = new Pathway(8 + pixels / PIXELS_PER_TRY, 8 + pixels, 2, GENESIS_EXPECTED);
    genesis.throttle(FIRST_TRIES);
    grower = new CurveGrower(assonances, rules, raptored);
  }

  /** Lets the curves of the last frame propose their lines again, before anything else. */
  public void remember(List<CurvePositon> earlier) {
    Potentials expected = new Potentials();
    for (CurvePositon curve : rules.raptored() ? earlier : List.<CurvePositon>of()) {
      AssonanceTests assonance = assonances.get(curve.level());
      for (int line = 0; line < curve.lines(); line++) {
        int at = assonance.octave().index(curve.x(line), curve.y(line));
        boolean assonant = propose(Line.near(assonance, at, curve.heading(line), 2), expected);
        raptored.record(1, assonant ? 1 : 0);
      }
    }
    while (!expected.isEmpty()) {
      long potential = expected.takeStrongest();
      if (!isSuppressed(potential)) {
        grower.raise(potential, REMEMBERED_DOUBT);
      }
    }
  }

  public void run() {
    while (advance()) {
      Workers.checkCancelled();
    }
  }

  /** Runs one generation, unless every row has been visited and no potential waits. */
  public boolean advance() {
    int age = generations.size();
    if (age >= MOST_GENERATIONS || (age >= ROWS.length && lines.isEmpty())) {
      return false;
    }
    int before = grower.curves().size();
    // The coarse octaves are small, and must not find the inheritance pathway used up.
    for (int level = assonances.size() - 1; level >= 0 && age < ROWS.length; level--) {
      scatter(assonances.get(level), ROWS[age]);
    }
    while (genesis.isOpen() && !lines.isEmpty()) {
      long potential = lines.takeStrongest();
      if (!isSuppressed(potential)) {
        Workers.checkCancelled();

        genesis.record(1, grower.raise(potential, 1) ? 1 : 0);
      }
    }
    protean.record(0, grower.curves().size() - before);
    generations.add(
        new Generation(
            edgeCount,
            lineCount + grower.lines(),
            grower.curves().size(),
            protean.adapt(),
            inheritance.adapt(),
            genesis.adapt(),
            raptored.adapt()));
    return true;
  }

  public List<CurvePositon> curves() {
    return grower.curves();
  }

  public List<Generation> generations() {
    return generations;
  }

  /** The number of pixels, of all octaves, at which a positon was tested. */
  public long tested() {
    return assonances.stream().mapToLong(AssonanceTests::tested).sum();
  }

  private boolean isSuppressed(long potential) {
    return assonances
        .get(Potentials.level(potential))
        .has(Potentials.at(potential), AssonanceTests.CLAIMED | AssonanceTests.TRIED);
  }

  /** Tests protean potentials: evenly spaced along a row, from a random start. */
  private void scatter(AssonanceTests assonance, int firstRow) {
    Octave octave = assonance.octave();
    int spacing = (int) Math.round(1 / protean.bandwidth());
    int tests = 0;
    for (int y = firstRow; y < octave.height(); y += ROWS.length) {
      Workers.checkCancelled();
      int row = octave.index(0, y);
      for (int x = random.nextInt(spacing); x < octave.width(); x += spacing) {
        if (!assonance.has(
            row + x, AssonanceTests.OUTSIDE | AssonanceTests.CLAIMED | AssonanceTests.TRIED)) {
          tests++;
          float noise = assonance.noise(x, y);
          int heading = assonance.sense(row + x, noise);
          if (heading != EdgeTable.NONE) {
            edgeCount++;
            inherit(assonance, row + x, heading, noise);
          }
        }
      }
    }
    protean.record(tests, 0);
  }

  /** Tests the two potentials of an edge. One that goes the same way is the genesis of a line. */
  private void inherit(AssonanceTests assonance, int at, int heading, float noise) {
    int way =
        EdgeTable.potentialY(heading) * assonance.octave().stride() + EdgeTable.potentialX(heading);
    for (int side = 1; side >= -1 && inheritance.isOpen(); side -= 2) {
      int next = at + side * way;
      int found =
          assonance.has(next, AssonanceTests.OUTSIDE)
              ? EdgeTable.NONE
              : assonance.sense(next, noise);
      boolean assonant = found != EdgeTable.NONE && agree(heading, found, assonance.isSymmetric());
      inheritance.record(1, assonant ? 1 : 0);
      if (assonant) {
        edgeCount++;
        propose(Line.near(assonance, at, heading, 0), lines);
        return;
      }
    }
  }

  private static boolean agree(int first, int second, boolean eitherWay) {
    return Evidence.turnCost(first, second) <= MOST_BEND
        || (eitherWay && Evidence.turnCost(first, Heading.opposite(second)) <= MOST_BEND);
  }

  private boolean propose(Line line, Potentials into) {
    boolean assonant = line.clarity() > LINE_FILTER;
    if (assonant) {
      lineCount++;
      into.add(line.asPotential());
    }
    return assonant;
  }
}
