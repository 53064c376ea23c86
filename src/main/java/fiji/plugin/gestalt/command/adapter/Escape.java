package fiji.plugin.gestalt.command.adapter;

import ij.IJ;
import java.util.function.Supplier;

/** Lets the Esc key cancel work, by interrupting its thread. */
final class Escape {
  private static final int POLL_MILLISECONDS = 40;

  private final Thread worker = Thread.currentThread();
  private boolean finished;

  private Escape() {}

  static void cancelling(Runnable work) {

    cancelling(
        () -> {
          work.run();
          return true;
        });
  }

  static <T> T cancelling(Supplier<T> work) {
    Escape escape = new Escape();
    IJ.resetEscape();
    Thread watcher = new Thread(escape::watch, "Gestalt Esc");
    watcher.setDaemon(true);
    watcher.start();
    try {
      return work.get();
    } finally {
      escape.finish();
    }
  }

  private synchronized void watch() {
    try {
      while (!finished && !IJ.escapePressed()) {
        wait(POLL_MILLISECONDS);
      }
      if (!finished) {
        worker.interrupt();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void finish() {
    finished = true;
    notifyAll();
    if (IJ.escapePressed()) {
      // The thread goes on to other commands, which did not ask for this interrupt.
      Thread.interrupted();
    }
  }
}
