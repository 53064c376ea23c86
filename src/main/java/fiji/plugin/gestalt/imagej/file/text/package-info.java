/** The text formats: CSV, JSON and GraphML. */
@NullMarked
package fiji.plugin.gestalt.imagej.file.text;

import org.jspecify.annotations.NullMarked;
