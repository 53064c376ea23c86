package fiji.plugin.gestalt.image;

import java.util.Locale;

/** The one check that a job fits in Java's heap. */
public final class Memory {
  /** What a user can do about too little. */
  public static final String ADVICE =
      "Raise the limit (Edit > Options > Memory & Threads, or java -Xmx), or crop the image.";

  private static final double MEGABYTE = 1 << 20;

  private Memory() {}

  /** Refuses a need that exceeds the whole heap. */
  public static void require(double bytes, String what) {
    require(bytes, what, (double) Runtime.getRuntime().maxMemory());
  }

  /** The same for a share of it, or for the heap of another process. */
  public static void require(double bytes, String what, double limit) {
    if (bytes > limit) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s needs about %.0f MB of memory, and Java may use %.0f MB. %s",
              what,
              bytes / MEGABYTE,
              limit / MEGABYTE,
              ADVICE));
    }
  }

  /** Whether holding so much would leave most of the free heap for work. */
  public static boolean isAmple(double bytes) {
    return 3 * bytes < free();
  }

  /** The bytes that the heap can still take. */
  public static double free() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory());
  }
}
