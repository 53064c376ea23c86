package fiji.plugin.gestalt.batch;

import java.time.Duration;
import java.util.Optional;

/**
 * How far a run has come.
 *
 * @param left the time that the rest should take, once there is work to go by
 */
public record Progress(int done, int files, Optional<Duration> left) {
  /** Hears of a run, from one thread at a time. */
  public interface Listener {
    void finished(Outcome outcome, Progress progress);

    /** The share of the run that is done, also while a file is being worked on. */
    default void advanced(double share) {}

    /** Before the run, {@code filters=whole} begins on a file of its sample, counted from 1. */
    default void sampling(int file, int files) {}
  }

  /** Such as "3 of 40, 2 min left". */
  public String text() {
    return done
        + " of "
        + files
        + left.filter(time -> done < files).map(time -> ", " + rounded(time) + " left").orElse("");
  }

  private static String rounded(Duration time) {
    Duration minutes = time.plusSeconds(30);
    if (time.toSeconds() < 90) {
      return time.toSeconds() + 1 + " s";
    }
    return (minutes.toHours() > 0 ? minutes.toHours() + " h " : "")
        + minutes.toMinutesPart()
        + " min";
  }
}
