/** Order statistics and sampled averages, on plain arrays. */
@NullMarked
package fiji.plugin.gestalt.stats;

import org.jspecify.annotations.NullMarked;
