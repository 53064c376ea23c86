/**
 * The levels above objects. A <i>node</i> is an object or a group of them, and its <i>traits</i>
 * are the magnitudes that it is compared by. A <i>graph</i> is a set of linked nodes, and a node of
 * the next level. A <i>gradient</i> is a graph whose differences match. A <i>kind</i> is a set of
 * alike objects, wherever they lie. Evidence is counted in natural logarithms of odds over chance.
 */
@NullMarked
package fiji.plugin.gestalt.graph;

import org.jspecify.annotations.NullMarked;
