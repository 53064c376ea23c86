/** From positons to curves: placed between pixels, joined, verified, and led to their junctions. */
@NullMarked
package fiji.plugin.gestalt.curve.network;

import org.jspecify.annotations.NullMarked;
