package fiji.plugin.gestalt.hierarchy;

/** Holds the sums of the nodes of a growing tree. A node goes by the label of its lowest leaf. */
public interface Comparison {
  /**
   * The logarithm of the link value of two nodes: how badly they match. It may be called from many
   * threads at once, but never during a merge.
   *
   * @param length the size of their border
   * @param sum the link field summed along it
   * @param pass the lowest point of the relief on it
   */
  double miss(int a, int b, float length, float sum, float pass, FactorRecorder recorder);

  /** Adds the sums of one node to another, across a border of that length. */
  void merge(int into, int from, float length);
}
