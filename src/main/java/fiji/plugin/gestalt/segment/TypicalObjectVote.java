package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** Finds the typical object by a vote, in which large, sharp and well-formed nodes count most. */
final class TypicalObjectVote {
  /** The power of its size in a node's vote: more ignores debris. */
  private static final double SIZE_VOTE = 0.6;

  /** The least spread of sizes: below it, objects that are all alike would split any other. */
  private static final double LEAST_SPREAD = 0.1;

  /** The number of objects that the first guess at the spread is worth. */
  private static final double PRIOR_OBJECTS = 10;

  /** The least roughness. */
  private static final double LEAST_ROUGHNESS = 0.002;

  private final int[] nodes;
  private final double[] votes;

  private TypicalObjectVote(Prominence prominence, int[] nodes) {
    this.nodes = nodes;
    votes =
        of(
            node ->
                Math.pow(prominence.sums().size(node), SIZE_VOTE)
                    * prominence.edge(node)
                    / prominence.misfit(node));
  }

  /** The typical one of some nodes, if any of them rises above the noise. */
  static Optional<TypicalObject> of(Prominence prominence, int[] candidates) {
    int[] nodes = Arrays.stream(candidates).filter(prominence::aboveNoise).toArray();
    if (nodes.length == 0) {
      return Optional.empty();
    }
    TypicalObjectVote vote = new TypicalObjectVote(prominence, nodes);
    return Optional.of(
        new TypicalObject(
            vote.median(prominence.sums()::radiusInPlane),
            vote.median(prominence::height),
            vote.median(prominence::sharpness),
            vote.spread(prominence.sums()),
            LEAST_ROUGHNESS + vote.median(prominence::roughness),
            vote.median(prominence::misfit)));
  }

  private double spread(Sums sums) {
    double[] radii = of(sums::radiusInPlane);
    double quartiles =
        Quantile.weighted(radii, votes, 0.75) / Quantile.weighted(radii, votes, 0.25);
    double total = Arrays.stream(votes).sum();
    double voters = total * total / Arrays.stream(votes).map(vote -> vote * vote).sum();
    double measured = LEAST_SPREAD + sums.grid().dimensions() * Math.log(quartiles);
    return (voters * measured + PRIOR_OBJECTS * TypicalObject.FIRST_SPREAD)
        / (voters + PRIOR_OBJECTS);
  }

  private double median(IntToDoubleFunction property) {
    return Quantile.weighted(of(property), votes, 0.5);
  }

  private double[] of(IntToDoubleFunction property) {
    return Arrays.stream(nodes).mapToDouble(property).toArray();
  }
}
