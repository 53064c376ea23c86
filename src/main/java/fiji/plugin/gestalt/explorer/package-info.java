/**
 * A window on the merge tree of an image. All that the user does there is a {@link
 * fiji.plugin.gestalt.explorer.Plan}, from which the window and a macro both make the same objects.
 * An edit <i>pins</i> the leaves that it touches, so that they stay as they are at any other
 * detail.
 */
@NullMarked
package fiji.plugin.gestalt.explorer;

import org.jspecify.annotations.NullMarked;
