package fiji.plugin.gestalt.crx;

/**
 * How fast a layer learns and forgets, for each input.
 *
 * @param travel how far an attracted neuron moves, in steps of the lattice
 * @param firstHold the hold of a new cluster; a hold runs from 0, where it disperses, to 1
 * @param renewal what a cluster gains when its chained neuron is active
 * @param decay what it loses when that is not
 */
record LearningRates(float travel, float firstHold, float renewal, float decay) {}
