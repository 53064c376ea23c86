/**
 * The comparison that every level uses. <i>Miss</i> is the difference between two things and
 * <i>match</i> is what they share.
 */
@NullMarked
package fiji.plugin.gestalt.match;

import org.jspecify.annotations.NullMarked;
