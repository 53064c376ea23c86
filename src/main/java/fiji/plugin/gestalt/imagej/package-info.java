/** ImageJ's images, ROIs and tables, to and from the layers of the ops. */
@NullMarked
package fiji.plugin.gestalt.imagej;

import org.jspecify.annotations.NullMarked;
