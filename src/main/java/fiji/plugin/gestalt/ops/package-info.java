/**
 * The ops of the Java API: one static op for each level. Each has a short form from one ImgLib2
 * image to another, which is published as a SciJava Op, and a full form on a {@link
 * fiji.plugin.gestalt.ops.Hyperstack} with options.
 *
 * <p>Ops use the threads of {@link net.imglib2.parallel.Parallelization} and stop with a {@link
 * java.util.concurrent.CancellationException} when their thread is interrupted.
 */
@NullMarked
package fiji.plugin.gestalt.ops;

import org.jspecify.annotations.NullMarked;
