package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.imagej.file.Drafts;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/** Where a tiled job runs, saves and reports. */
public record JobContext(TaskRunner runner, Drafts drafts, DoubleConsumer progress) {
  /** The same for one of several equal parts of the work. */
  JobContext part(int index, int parts) {
    return new JobContext(runner, drafts, done -> progress.accept((index + done) / parts));
  }

  /** Takes the results of a band. */
  interface Band<R> {
    void accept(List<R> results) throws IOException;
  }

  /**
   * Runs the tasks of some bands, none of them empty, and hands over each band when it is whole.
   */
  <R extends Serializable> void inBands(List<List<TaskRunner.Task<R>>> bands, Band<R> writer)
      throws IOException {
    List<TaskRunner.Task<R>> all = bands.stream().flatMap(List::stream).toList();
    List<R> results = new ArrayList<>();
    AtomicInteger band = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    try {
      runner.forEach(
          all,
          result -> {
            results.add(result);
            if (results.size() == bands.get(band.get()).size()) {
              try {
                writer.accept(results);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
              results.clear();
              band.incrementAndGet();
            }
            progress.accept((double) done.incrementAndGet() / all.size());
          });
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
