package fiji.plugin.gestalt.batch;

/**
 * How one file fared.
 *
 * @param text what was found, or the cause of the failure
 */
public record Outcome(Source source, Kind kind, String text) {
  /** Whether there are results, and whose work they are. */
  public enum Kind {
    DONE,
    DONE_EARLIER,
    FAILED,
    /** It may succeed when no other file is being worked on. */
    OUT_OF_MEMORY
  }

  public boolean failed() {
    return kind == Kind.FAILED || kind == Kind.OUT_OF_MEMORY;
  }

  /** A line for a log, which names the file once. */
  public String line() {
    return failed() && text.contains(source.name())
        ? text
        : source.name() + ": " + text + (kind == Kind.DONE_EARLIER ? " Done earlier." : "");
  }
}
