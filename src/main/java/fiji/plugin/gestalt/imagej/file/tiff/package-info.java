/** The inside of a TIFF: its pages, blocks, samples and descriptions. */
@NullMarked
package fiji.plugin.gestalt.imagej.file.tiff;

import org.jspecify.annotations.NullMarked;
