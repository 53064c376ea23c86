/**
 * Segment and Measure for a frame that does not fit in memory. The frame is cut into <i>cores</i>,
 * each of which is read with a <i>halo</i> around it, so that the objects that it owns are seen
 * whole. A <i>band</i> is the cores that share their rows; results are written band by band. The
 * work on a core is a task that needs nothing but its input files, so a {@link
 * fiji.plugin.gestalt.tile.TaskRunner} may run it anywhere.
 */
@NullMarked
package fiji.plugin.gestalt.tile;

import org.jspecify.annotations.NullMarked;
