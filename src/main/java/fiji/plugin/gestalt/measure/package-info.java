/** Objects as outlines and as rows of a table. A column with ImageJ's name has ImageJ's value. */
@NullMarked
package fiji.plugin.gestalt.measure;

import org.jspecify.annotations.NullMarked;
