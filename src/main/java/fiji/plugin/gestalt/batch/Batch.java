package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs the jobs of many files, as many at a time as the cores and the free heap allow.
 *
 * @param threads the most files at a time; 0 for one on each core
 */
public record Batch(Chain chain, OutputFolder out, int threads) {
  /** Above what any command needs. More would run fewer files at a time, and less risk a retry. */
  private static final double WORK_BYTES_PER_VALUE = 48;

  /** The tables, ROIs and pictures of even a small image. */
  private static final double LEAST_MEGABYTES = 16;

  private static final double MEGABYTE = 1 << 20;

  /** The outcomes by name. Interrupting the thread cancels the run, and keeps what is done. */
  public List<Outcome> run(List<Source> sources, Progress.Listener listener) {
    double free = Memory.free();
    int budget = (int) Math.max(1, Math.min(Integer.MAX_VALUE, free / MEGABYTE));
    boolean inOrder = chain.learns();
    int workers =
        inOrder
            ? 1
            : Math.max(
                1,
                Math.min(
                    sources.size(),
                    threads > 0 ? threads : Runtime.getRuntime().availableProcessors()));
    ProgressCounter counter = new ProgressCounter(sources, listener);
    Semaphore megabytes = new Semaphore(budget, true);
    Queue<Source> again = new ConcurrentLinkedQueue<>();
    inParallel(
        sources,
        workers,
        source -> {
          int need = workers == 1 ? budget : need(source, budget);
          megabytes.acquireUninterruptibly(need);
          try {
            Outcome outcome = job(source, counter);
            if (outcome.kind() == Outcome.Kind.OUT_OF_MEMORY && need < budget) {
              again.add(source);
            } else {
              counter.finish(outcome);
            }
          } finally {
            megabytes.release(need);
          }
        });
    again.forEach(source -> counter.finish(job(source, counter)));
    return counter.outcomes();
  }

  private Outcome job(Source source, ProgressCounter counter) {
    Workers.checkCancelled();
    try {
      return FileJob.run(source, chain, out, share -> counter.advance(source, share));
    } catch (OutOfMemoryError e) {
      return new Outcome(
          source, Outcome.Kind.OUT_OF_MEMORY, "There is too little memory. " + Memory.ADVICE);
    }
  }

  /** A file of unknown size runs alone. */
  private static int need(Source source, int budget) {
    return ImageFiles.size(source.file())
        .map(
            size ->
                LEAST_MEGABYTES
                    + (size.bytes() + WORK_BYTES_PER_VALUE * size.frameValues()) / MEGABYTE)
        .map(need -> (int) Math.min(budget, need))
        .orElse(budget);
  }

  /** Returns only when no job is writing any more. */
  private static void inParallel(List<Source> sources, int workers, Consumer<Source> job) {
    ExecutorService pool =
        Executors.newFixedThreadPool(workers, work -> new Thread(work, "Gestalt Batch"));
    try {
      for (Future<?> running :
          sources.stream().map(source -> pool.submit(() -> job.accept(source))).toList()) {
        running.get();
      }
    } catch (InterruptedException e) {
      throw new CancellationException("Cancelled.");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
      try {
        pool.awaitTermination(1, TimeUnit.DAYS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
