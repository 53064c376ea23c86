/**
 * If-then machines, and naming objects with them. A <i>superposition</i> is a sparse vector of
 * labelled weights, and each label with its weight is a <i>ket</i>. A machine <i>pools</i> some
 * superpositions, and <i>fires</i> its output when an input is similar enough to one of them.
 */
@NullMarked
package fiji.plugin.gestalt.classify;

import org.jspecify.annotations.NullMarked;
