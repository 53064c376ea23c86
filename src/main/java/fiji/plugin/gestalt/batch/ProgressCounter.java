package fiji.plugin.gestalt.batch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps a run's count, and reckons the time left by the bytes that have been worked on. */
final class ProgressCounter {
  private final long start = System.nanoTime();
  private final Progress.Listener listener;
  private final int files;
  private final List<Outcome> outcomes = new ArrayList<>();
  private final Map<Source, Double> running = new HashMap<>();
  private double bytesLeft;
  private double bytesWorked;

  ProgressCounter(List<Source> sources, Progress.Listener listener) {
    this.listener = listener;
    files = sources.size();
    bytesLeft = sources.stream().mapToDouble(ProgressCounter::bytes).sum();
  }

  synchronized void advance(Source source, double share) {
    running.put(source, share);
    listener.advanced(
        (outcomes.size() + running.values().stream().mapToDouble(own -> own).sum()) / files);
  }

  synchronized void finish(Outcome outcome) {
    outcomes.add(outcome);
    running.remove(outcome.source());
    double bytes = bytes(outcome.source());
    bytesLeft -= bytes;
    bytesWorked += outcome.kind() == Outcome.Kind.DONE ? bytes : 0;
    Optional<Duration> left =
        bytesWorked > 0
            ? Optional.of(
                Duration.ofNanos(
                    (long) ((System.nanoTime() - start) * Math.max(0, bytesLeft) / bytesWorked)))
            : Optional.empty();
    listener.finished(outcome, new Progress(outcomes.size(), files, left));
  }

  synchronized List<Outcome> outcomes() {
    return outcomes.stream()
        .sorted(Comparator.comparing(outcome -> outcome.source().name()))
        .toList();
  }

  private static double bytes(Source source) {
    return (double) source.file().toFile().length();
  }
}
