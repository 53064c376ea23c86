package fiji.plugin.gestalt.pattern;

/** The letters from {@code start} up to but not including {@code end}, counted from 0. */
public record Stretch(int start, int end) {
  public int length() {
    return end - start;
  }

  /** The letters that both have, over those that either has. */
  double overlap(Stretch other) {
    int shared = Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
    return (double) shared / (length() + other.length() - shared);
  }
}
