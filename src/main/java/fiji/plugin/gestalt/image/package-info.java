/**
 * Blocks of pixels and the filters that every level needs.
 *
 * <p>Pixel type ends here: everything above sees rows of floats. Dimension lives in a {@link
 * fiji.plugin.gestalt.image.Grid}. A pixel that is NaN, infinite or outside the selection is a
 * <i>gap</i> and reads as NaN.
 */
@NullMarked
package fiji.plugin.gestalt.image;

import org.jspecify.annotations.NullMarked;
