package fiji.plugin.gestalt.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The factors of each merge of a tree, as they were when it was made. */
public final class MergeFactors {
  private final List<String> names = new ArrayList<>();
  private final int leaves;
  private float[] entries = new float[0];
  private int count;

  MergeFactors(int leaves) {
    this.leaves = leaves;
  }

  /** Takes the factors of the next merge. All merges must have the same ones. */
  FactorRecorder next() {
    boolean isFirst = count == 0;
    return (name, value, evidence) -> {
      if (isFirst) {
        names.add(name);
      }
      if (count == entries.length) {
        entries = Arrays.copyOf(entries, Math.max(64, 2 * count));
      }
      entries[count++] = (float) value;
      entries[count++] = (float) evidence;
      return evidence;
    };
  }

  /** Gives the last merge the factors of one below it, whose higher link value it has taken. */
  void repeat(int node) {
    int width = 2 * names.size();
    System.arraycopy(entries, width * (node - leaves - 1), entries, count - width, width);
  }

  /** None for a leaf. */
  public List<Factor> of(int node) {
    int first = 2 * names.size() * (node - leaves - 1);
    return IntStream.range(0, node > leaves ? names.size() : 0)
        .mapToObj(i -> new Factor(names.get(i), entries[first + 2 * i], entries[first + 2 * i + 1]))
        .toList();
  }
}
