package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.Tree;
import java.util.function.IntPredicate;

/**
 * What one mode makes of a frame.
 *
 * @param isObject whether a node of a cut stands out enough to be kept
 * @param radius that of the typical object, in pixels; NaN where there is none
 */
record Growth(Tree tree, IntPredicate isObject, double radius) {}
