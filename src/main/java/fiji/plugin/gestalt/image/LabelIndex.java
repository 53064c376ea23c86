package fiji.plugin.gestalt.image;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The labels that have pixels, each with its rank. Memory goes by their number, however high they
 * are.
 */
public final class LabelIndex {
  /** Up to so many table entries for each label or run, ranks are looked up and not searched. */
  private static final int MOST_ENTRIES = 8;

  private final int[] labels;
  private final int @Nullable [] ranks;

  /** Takes distinct labels in rising order. */
  public LabelIndex(int[] labels) {
    this.labels = labels;
    long span = labels.length == 0 ? 0 : labels[labels.length - 1] - labels[0] + 1L;
    int[] table = span <= (long) MOST_ENTRIES * labels.length ? new int[(int) span] : null;
    for (int rank = 0; table != null && rank < labels.length; rank++) {
      table[labels[rank] - labels[0]] = rank;
    }
    ranks = table;
  }

  public static LabelIndex of(Labels image) {
    int[] lowest = {image.count()};
    image.forEachRun((row, start, end, label) -> lowest[0] = Math.min(lowest[0], label));
    if (image.count() - lowest[0] > (long) MOST_ENTRIES * image.runs()) {
      return new LabelIndex(
          IntStream.range(0, image.runs())
              .map(image::label)
              .filter(label -> label > 0)
              .sorted()
              .distinct()
              .toArray());
    }
    boolean[] present = new boolean[image.count() - lowest[0] + 1];
    image.forEachRun((row, start, end, label) -> present[label - lowest[0]] = true);
    return new LabelIndex(
        IntStream.range(0, present.length)
            .filter(i -> present[i])
            .map(i -> i + lowest[0])
            .toArray());
  }

  public int[] labels() {
    return labels;
  }

  /** From 0, of a label that is among them. */
  public int rankOf(int label) {
    return ranks == null ? Arrays.binarySearch(labels, label) : ranks[label - labels[0]];
  }

  /** An image of these labels, with each replaced by what a function gives for its rank. */
  public Labels relabel(Labels image, IntUnaryOperator labelOfRank) {
    int[] table = IntStream.range(0, labels.length).map(labelOfRank).toArray();
    return Labels.build(
        image.grid(),
        (from, to, runs) -> {
          for (int run = image.firstRun(from); run < image.firstRun(to); run++) {
            runs.add(image.end(run), image.label(run) == 0 ? 0 : table[rankOf(image.label(run))]);
          }
        });
  }
}
