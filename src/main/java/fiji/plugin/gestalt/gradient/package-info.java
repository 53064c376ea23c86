/** The first level: pixels compared by subtraction. */
@NullMarked
package fiji.plugin.gestalt.gradient;

import org.jspecify.annotations.NullMarked;
