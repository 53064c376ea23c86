/**
 * Edges and ridges as polylines, traced by <i>positons</i>: small tests of an expectation that
 * replicate where they are <i>assonant</i>, that is, where the image bears them out. Edge positons
 * feed on pixels, line positons on edges and curve positons on lines. Each proposes
 * <i>potentials</i>, the places worth testing next, by one of four <i>pathways</i>: at random
 * (<i>protean</i>), for its own type (<i>inheritance</i>), for the type above (<i>genesis</i>) or
 * for its prey (<i>raptored</i>). <i>Clarity</i> is contrast in spreads of the noise.
 */
@NullMarked
package fiji.plugin.gestalt.curve;

import org.jspecify.annotations.NullMarked;
