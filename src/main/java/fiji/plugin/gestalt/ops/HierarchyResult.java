package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Filters;
import java.util.List;

/**
 * A merge tree from its finest cut up.
 *
 * @param levels the cuts, fine to coarse; a label is the id of a node
 * @param nodes a row for each node
 * @param links the link value of each cut
 * @param filters what was chosen, for each frame
 */
public record HierarchyResult(
    Layer levels, Table nodes, List<Double> links, List<Filters> filters) {}
