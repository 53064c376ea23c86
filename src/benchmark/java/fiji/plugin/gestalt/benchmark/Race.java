package fiji.plugin.gestalt.benchmark;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * One task done by Gestalt and by a peer, turn and turn about, so that both meet the same machine.
 * Each side makes its input outside the timing and returns the work to be timed.
 */
record Race(String task, String peerName, Supplier<Runnable> ours, Supplier<Runnable> peer) {
  private static final long WARM_UP_NANOSECONDS = 2_000_000_000L;
  private static final long TIMED_NANOSECONDS = 2_000_000_000L;
  private static final int LEAST_ROUNDS = 3;

  /** The thread's own time is steadier on a busy machine, but leaves out every other thread. */
  private static final LongSupplier CLOCK =
      "thread".equals(System.getenv("BENCHMARK_CLOCK"))
          ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime
          : System::nanoTime;

  /** The median milliseconds of ours and of the peer's. */
  double[] medians(boolean warmUp) {
    if (warmUp) {
      repeat(ours, WARM_UP_NANOSECONDS);
      repeat(peer, WARM_UP_NANOSECONDS);
    }
    List<Double> ourTimes = new ArrayList<>();
    List<Double> peerTimes = new ArrayList<>();
    long end = System.nanoTime() + TIMED_NANOSECONDS;
    while (ourTimes.size() < LEAST_ROUNDS || System.nanoTime() < end) {
      ourTimes.add(time(ours));
      peerTimes.add(time(peer));
    }
    return new double[] {median(ourTimes), median(peerTimes)};
  }

  /** The median milliseconds of one side alone, from a few runs. */
  static double alone(Supplier<Runnable> side) {
    System.gc();
    repeat(side, WARM_UP_NANOSECONDS / 4);
    List<Double> times = new ArrayList<>();
    long end = System.nanoTime() + TIMED_NANOSECONDS / 4;
    do {
      times.add(time(side));
    } while (times.size() < LEAST_ROUNDS || System.nanoTime() < end);
    return median(times);
  }

  private static void repeat(Supplier<Runnable> side, long nanoseconds) {
    for (long end = System.nanoTime() + nanoseconds; System.nanoTime() < end; ) {
      time(side);
    }
  }

  static double time(Supplier<Runnable> side) {
    Runnable work = side.get();
    long start = CLOCK.getAsLong();
    work.run();
    return (CLOCK.getAsLong() - start) / 1e6;
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }
}
