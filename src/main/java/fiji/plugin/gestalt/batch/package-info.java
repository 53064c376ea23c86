/**
 * Commands over folders. A {@link fiji.plugin.gestalt.batch.FileJob} takes one file through a chain
 * of commands, and leaves a <i>receipt</i> for each step beside the results. {@link
 * fiji.plugin.gestalt.batch.Merge} knows nothing but the receipts and the results, so the jobs may
 * run on any number of threads, processes or machines that share the folder.
 */
@NullMarked
package fiji.plugin.gestalt.batch;

import org.jspecify.annotations.NullMarked;
