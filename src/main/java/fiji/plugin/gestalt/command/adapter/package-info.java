/**
 * How commands reach menus and macros. They are SciJava commands without a menu path, listed in
 * {@code plugins.config} behind one {@link fiji.plugin.gestalt.command.adapter.Adapter}, because
 * SciJava's own route picks the wrong image in batch mode, drops outputs and lets a macro go on
 * after an error.
 */
@NullMarked
package fiji.plugin.gestalt.command.adapter;

import org.jspecify.annotations.NullMarked;
