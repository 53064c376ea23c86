/**
 * The standalone jar: commands over files, headless macros, and ImageJ with Gestalt in its menu.
 */
@NullMarked
package fiji.plugin.gestalt.cli;

import org.jspecify.annotations.NullMarked;
