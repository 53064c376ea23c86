package fiji.plugin.gestalt.tile;

import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;

/** What runs the tasks of a tiled job: this process, or a cluster. */
public interface TaskRunner {
  /** Work that may be sent to another process, and done more than once. */
  @FunctionalInterface
  interface Task<R extends Serializable> extends Serializable {
    R run();
  }

  /** The bytes of heap that one task may take. */
  double memory();

  /** Hands over the result of each task, in order and on the calling thread. */
  <R extends Serializable> void forEach(List<Task<R>> tasks, Consumer<R> results);

  /** This process, with its whole heap. */
  static TaskRunner local() {
    return new Local((double) Runtime.getRuntime().maxMemory());
  }

  /** One task after another, each on all threads. */
  record Local(double memory) implements TaskRunner {
    @Override
    public <R extends Serializable> void forEach(List<Task<R>> tasks, Consumer<R> results) {
      tasks.forEach(task -> results.accept(task.run()));
    }
  }
}
