/**
 * From an image to objects: field, basins, links, tree, cut. The modes of {@link
 * fiji.plugin.gestalt.segment.Find} differ in their field and their link value, and share the rest.
 *
 * <p>Lengths are in pixels here, and values are scaled to run from 0 to 1.
 */
@NullMarked
package fiji.plugin.gestalt.segment;

import org.jspecify.annotations.NullMarked;
