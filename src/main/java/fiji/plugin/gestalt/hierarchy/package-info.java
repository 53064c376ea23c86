/**
 * The merge tree. Adjacent nodes are compared, the best match merges, their sums add, and the new
 * node is compared again. What is compared is left to a {@link
 * fiji.plugin.gestalt.hierarchy.Comparison}.
 */
@NullMarked
package fiji.plugin.gestalt.hierarchy;

import org.jspecify.annotations.NullMarked;
