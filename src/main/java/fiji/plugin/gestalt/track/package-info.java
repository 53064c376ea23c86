/**
 * Objects through time. A <i>sighting</i> is one object in one frame, and its <i>parameters</i> are
 * its coordinates and the logarithms of its traits. Each sighting is <i>projected</i> into later
 * frames by its differences, and linked to what matches the projection. Values are natural
 * logarithms of the odds over a track that ends and another that begins.
 */
@NullMarked
package fiji.plugin.gestalt.track;

import org.jspecify.annotations.NullMarked;
