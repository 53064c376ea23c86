/**
 * Reads inputs and writes outputs. Nothing is overwritten unasked, and no file is left half done.
 */
@NullMarked
package fiji.plugin.gestalt.imagej.file;

import org.jspecify.annotations.NullMarked;
