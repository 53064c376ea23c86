/** The SciJava commands. Each declares its keys, calls one op and names its outputs. */
@NullMarked
package fiji.plugin.gestalt.command;

import org.jspecify.annotations.NullMarked;
