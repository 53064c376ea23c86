package fiji.plugin.gestalt.image;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import net.imglib2.parallel.ForkJoinExecutorService;
import net.imglib2.parallel.Parallelization;
import net.imglib2.parallel.TaskExecutor;

/**
 * Spreads work over the threads of ImgLib2's current task executor. The pieces do not depend on the
 * number of threads, so neither do results. Interrupting the calling thread cancels the work with a
 * {@link CancellationException}.
 */
public final class Workers {
  /** Large enough to hide the cost of a task, small enough to balance threads and to cancel. */
  private static final int BAND_PIXELS = 1 << 18;

  /** Keeps the rows that a band reads beyond its own a small share. */
  private static final int LEAST_BAND_ROWS = 64;

  private Workers() {}

  /** Work on the items from {@code from} up to but not including {@code to}. */
  @FunctionalInterface
  public interface Band {
    void run(int from, int to);
  }

  /** The number of rows in each band of {@link #forRows}. */
  public static int bandRows(Grid grid) {
    return Math.max(LEAST_BAND_ROWS, BAND_PIXELS / grid.width());
  }

  public static void forRows(Grid grid, Band band) {
    forBands(grid.rows(), bandRows(grid), band);
  }

  /** What a job gives for each band of rows, in order. */
  public static <T> List<T> mapRows(Grid grid, BiFunction<Integer, Integer, T> job) {
    int rows = bandRows(grid);
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>((grid.rows() - 1) / rows + 1);
    forRows(grid, (from, to) -> results.set(from / rows, job.apply(from, to)));
    return IntStream.range(0, results.length()).mapToObj(results::get).toList();
  }

  public static void forBands(int items, int bandSize, Band band) {
    int bands = (int) (((long) items + bandSize - 1) / bandSize);
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Semaphore done = new Semaphore(0);
    Runnable drain =
        () -> {
          for (int i = next.getAndIncrement(); i < bands; i = next.getAndIncrement()) {
            try {
              if (failure.get() == null) {
                checkCancelled();
                band.run(i * bandSize, (int) Math.min(items, (i + 1L) * bandSize));
              }
            } catch (RuntimeException | Error e) {
              failure.compareAndSet(null, e);
            } finally {
              done.release();
            }
          }
        };
    TaskExecutor executor = Parallelization.getTaskExecutor();
    // A helper that a busy pool starts late must not keep the work's memory alive until then.
    AtomicReference<Runnable> offer = new AtomicReference<>(drain);
    for (int i = Math.min(threads(executor), bands); i > 1; i--) {
      executor.getExecutorService().execute(() -> Objects.requireNonNull(offer.get()).run());
    }
    drain.run();
    offer.set(() -> {});
    done.acquireUninterruptibly(bands);
    Throwable thrown = failure.get();
    if (thrown instanceof RuntimeException e) {
      throw e;
    } else if (thrown instanceof Error e) {
      throw e;
    }
  }

  /** Jobs that share nothing that they change. */
  public static void sideBySide(Runnable... jobs) {
    forBands(jobs.length, 1, (job, next) -> jobs[job].run());
  }

  public static void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Cancelled.");
    }
  }

  private static int threads(TaskExecutor executor) {
    // The common pool leaves one core to its caller, who works here too.
    boolean common =
        executor.getExecutorService() instanceof ForkJoinExecutorService
            && !ForkJoinTask.inForkJoinPool();
    return executor.getParallelism() + (common ? 1 : 0);
  }
}
