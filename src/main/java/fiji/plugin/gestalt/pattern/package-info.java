/**
 * Patterns in profiles, regions and arrangements. A <i>signal</i> is a value at each of some
 * <i>sites</i>: the samples of a profile, pixels, or objects. A <i>finding</i> is what the detector
 * of one type of pattern sees, and a <i>trial</i> is the same look at a random stand-in. Places are
 * calibrated distances from the image's top left corner, or along a profile.
 */
@NullMarked
package fiji.plugin.gestalt.pattern;

import org.jspecify.annotations.NullMarked;
