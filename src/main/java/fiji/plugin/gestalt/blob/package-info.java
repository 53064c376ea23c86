/**
 * Clusters of pixels. A <i>blob</i> is a connected area in which a comparison has one sign. A
 * <i>basin</i> is the finest flat core together with the pixels that drain into it. A <i>link</i>
 * is the border that two of them share.
 */
@NullMarked
package fiji.plugin.gestalt.blob;

import org.jspecify.annotations.NullMarked;
