/** Points, lines, hulls and second moments, apart from any image. */
@NullMarked
package fiji.plugin.gestalt.geometry;

import org.jspecify.annotations.NullMarked;
