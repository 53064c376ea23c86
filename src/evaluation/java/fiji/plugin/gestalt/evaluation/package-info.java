/** Scores results against ground truth. Only the command that runs Gestalt shares code with it. */
@NullMarked
package fiji.plugin.gestalt.evaluation;

import org.jspecify.annotations.NullMarked;
