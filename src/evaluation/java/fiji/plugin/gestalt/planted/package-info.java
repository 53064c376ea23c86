/** Seeded scenes and movies whose groups and tracks are known, and the scores on them. */
@NullMarked
package fiji.plugin.gestalt.planted;

import org.jspecify.annotations.NullMarked;
