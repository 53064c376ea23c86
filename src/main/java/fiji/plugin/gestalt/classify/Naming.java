package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a classifier makes of each object. A class counts with its most similar pattern and not with
 * the sum of all, or the class with the most examples would win.
 *
 * @param best the most similar class, from 0, whether it fires or not
 * @param margin the similarity less that of the next class; with one class, less its threshold
 * @param nearest the example of that class, from 0, that is most like the object
 */
public record Naming(
    Classifier classifier, int[] best, float[] similarity, float[] margin, int[] nearest) {
  /** Objects compared at a time: their features stay in the cache. */
  private static final int BAND = 512;

  /**
   * Names objects.
   *
   * @param given the class of each object that is itself an example, else -1
   */
  public static Naming of(Classifier classifier, Features objects, int[] given) {
    int count = objects.count();
    Naming naming =
        new Naming(classifier, new int[count], new float[count], new float[count], new int[count]);
    float[][] columns = classifier.columns(objects);
    List<float[][]> patterns = new ArrayList<>();
    List<float[][]> examples = new ArrayList<>();
    for (Classifier.Pool pool : classifier.classes()) {
      patterns.add(naming.highKets(classifier.machine(pool).patterns().stream()));
      examples.add(
          naming.highKets(pool.examples().stream().map(e -> classifier.superposition(e.values()))));
    }
    Workers.forBands(
        count,
        BAND,
        (from, to) -> {
          float[][] kets = naming.highKets(columns, from, to);
          float[][] similar = new float[patterns.size()][];
          int[][] closest = new int[patterns.size()][to - from];
          for (int pool = 0; pool < similar.length; pool++) {
            similar[pool] = mostSimilar(kets, patterns.get(pool), new int[to - from]);
            mostSimilar(kets, examples.get(pool), closest[pool]);
          }
          for (int object = from; object < to; object++) {
            naming.choose(object, similar, object - from, given[object]);
            naming.nearest[object] = closest[naming.best[object]][object - from];
          }
        });
    return naming;
  }

  /** The same comparisons under other thresholds. */
  public Naming withThresholdsOf(Classifier other) {
    return new Naming(other, best, similarity, margin, nearest);
  }

  /** Whether an object is similar enough to its best class to be given that name. */
  public boolean fires(int object) {
    return similarity[object] >= (float) classifier.classes().get(best[object]).threshold();
  }

  public double margin(int object) {
    List<Classifier.Pool> classes = classifier.classes();
    return margin[object] - (classes.size() == 1 ? classes.get(0).threshold() : 0);
  }

  private void choose(int object, float[][] similar, int place, int given) {
    int winner = Math.max(0, given);
    for (int pool = 1; pool < similar.length && given < 0; pool++) {
      winner = similar[pool][place] > similar[winner][place] ? pool : winner;
    }
    float second = 0;
    for (int pool = 0; pool < similar.length; pool++) {
      second = pool == winner ? second : Math.max(second, similar[pool][place]);
    }
    best[object] = winner;
    similarity[object] = similar[winner][place];
    margin[object] = similarity[object] - second;
  }

  private float[][] highKets(Stream<Superposition> superpositions) {
    List<Coding> features = classifier.features();
    return superpositions
        .map(
            superposition -> {
              float[] kets = new float[features.size()];
              for (int i = 0; i < kets.length; i++) {
                kets[i] = (float) superposition.weight(features.get(i).highKet());
              }
              return kets;
            })
        .toArray(float[][]::new);
  }

  private float[][] highKets(float[][] columns, int from, int to) {
    double total = classifier.features().stream().mapToDouble(Coding::weight).sum();
    float[][] kets = new float[columns.length][to - from];
    for (int i = 0; i < columns.length; i++) {
      Coding feature = classifier.features().get(i);
      float weight = (float) (feature.weight() / total);
      for (int object = from; object < to; object++) {
        kets[i][object - from] = weight * feature.high(columns[i][object]);
      }
    }
    return kets;
  }

  /**
   * The two kets of a feature always sum to its weight, so the sum of minima is 1 less the
   * differences of the high kets.
   */
  private static float[] mostSimilar(float[][] kets, float[][] patterns, int[] closest) {
    float[] most = new float[closest.length];
    float[] miss = new float[closest.length];
    for (int pattern = 0; pattern < patterns.length; pattern++) {
      Arrays.fill(miss, 0);
      for (int feature = 0; feature < kets.length; feature++) {
        float own = patterns[pattern][feature];
        float[] column = kets[feature];
        for (int i = 0; i < miss.length; i++) {
          miss[i] += Math.abs(column[i] - own);
        }
      }
      for (int i = 0; i < miss.length; i++) {
        if (1 - miss[i] > most[i]) {
          most[i] = 1 - miss[i];
          closest[i] = pattern;
        }
      }
    }
    return most;
  }
}
