/**
 * CrX: networks that keep what a stream of images goes on renewing.
 *
 * <p>A <i>chained neuron</i> stands at a point of a lattice and takes a pixel's value. <i>Random
 * neurons</i> wander in a <i>block</i> of the lattice until an active chained neuron draws them in
 * and they are fixed as its <i>cluster</i>. The clusters that last are the <i>smallest truth</i>.
 * The <i>wiggle connection</i> leads each layer's output to the same layer of a second network.
 */
@NullMarked
package fiji.plugin.gestalt.crx;

import org.jspecify.annotations.NullMarked;
