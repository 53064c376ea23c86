package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.FactorRecorder;

/** Decides whether a node of a cut stands out enough to be kept. */
@FunctionalInterface
interface Judge {
  Judge KEEPS_ALL = (node, recorder) -> Double.POSITIVE_INFINITY;
  Judge KEEPS_NONE = (node, recorder) -> recorder.weigh("Noise", 0, Double.NEGATIVE_INFINITY);

  /** The evidence for keeping: above 0 for an object. */
  double margin(int node, FactorRecorder recorder);
}
