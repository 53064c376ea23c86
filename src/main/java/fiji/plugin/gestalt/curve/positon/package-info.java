/** The search for curves: the positons of a plane, as the package above defines them. */
@NullMarked
package fiji.plugin.gestalt.curve.positon;

import org.jspecify.annotations.NullMarked;
