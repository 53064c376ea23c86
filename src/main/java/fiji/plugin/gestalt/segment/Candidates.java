package fiji.plugin.gestalt.segment;

import java.util.function.IntPredicate;
import fiji.plugin.gestalt.hierarchy.Tree;
/**
 * A tree and what is needed to cut it into objects.
 *
 * @param linkFilter the link value up to which nodes are one object
 * @param isObject whether a node of a cut stands out enough to be kept
 * @param radius the radius, in pixels, that the ranges were set from; NaN where none is
 */
public record Candidates(Tree tree, double linkFilter, IntPredicate isObject, double radius) {}
