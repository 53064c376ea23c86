/**
 * Batch on Apache Spark. Executors run the same file jobs and tile tasks as one machine does, on a
 * file system that all share, and the driver merges. Built by the Maven profile {@code spark}
 * alone.
 */
@NullMarked
package fiji.plugin.gestalt.spark;

import org.jspecify.annotations.NullMarked;
