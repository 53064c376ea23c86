package fiji.plugin.gestalt.spark;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.tile.TaskRunner;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import net.imglib2.parallel.Parallelization;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** Spark's executors as a runner of tasks. What a lost executor held or was doing is done again. */
final class Cluster implements TaskRunner {
  /** The share of an executor's heap that its tasks may take. The rest is Spark's. */
  private static final double SHARE = 0.8;

  /** Beyond this, tasks share a partition, since each partition costs the driver time. */
  private static final int MOST_PARTITIONS = 10_000;

  private final JavaSparkContext spark;
  private final int threads;
  private final double memory;

  /** A task's result, or why it refused. Spark would try a task that throws again and again. */
  private record Attempt<R extends Serializable>(@Nullable R result, String refusal)
      implements Serializable {
    static <R extends Serializable> Attempt<R> of(Task<R> task, int threads) {
      List<Attempt<R>> made = new ArrayList<>();
      Parallelization.runWithNumThreads(threads, (Runnable) () -> made.add(of(task)));
      return made.get(0);
    }

    private static <R extends Serializable> Attempt<R> of(Task<R> task) {
      try {
        return new Attempt<>(task.run(), "");
      } catch (InputException e) {
        return new Attempt<>(null, Objects.requireNonNull(e.getMessage()));
      }
    }

    R get() {
      if (result == null) {
        throw new InputException(refusal);
      }
      return result;
    }
  }

  /** What an executor has. */
  private record Machine(long heap, int processors) implements Serializable {}

  /** Waits for one executor, and takes all to be like it. */
  Cluster(JavaSparkContext spark) {
    this.spark = spark;
    threads = spark.getConf().getInt("spark.task.cpus", 1);
    Task<Machine> look =
        () ->
            new Machine(
                Runtime.getRuntime().maxMemory(), Runtime.getRuntime().availableProcessors());
    Machine machine = all(List.of(look)).get(0);
    memory = SHARE * (double) machine.heap() / Math.max(1, cores(machine) / threads);
  }

  @Override
  public double memory() {
    return memory;
  }

  /** The results of tasks that give little. */
  <R extends Serializable> List<R> all(List<? extends Task<R>> tasks) {
    return asked(() -> attempts(tasks).collect()).stream().map(Attempt::get).toList();
  }

  /** All tasks run at once, and their results wait on the executors' disks for their turn. */
  @Override
  public <R extends Serializable> void forEach(List<Task<R>> tasks, Consumer<R> results) {
    JavaRDD<Attempt<R>> kept = attempts(tasks).persist(StorageLevel.DISK_ONLY());
    try {
      asked(kept::count);
      Iterator<Attempt<R>> each = kept.toLocalIterator();
      while (asked(each::hasNext)) {
        results.accept(each.next().get());
      }
    } finally {
      kept.unpersist(false);
    }
  }

  private <R extends Serializable> JavaRDD<Attempt<R>> attempts(List<? extends Task<R>> tasks) {
    int own = threads;
    return spark
        .parallelize(
            new ArrayList<Task<R>>(tasks), Math.max(1, Math.min(MOST_PARTITIONS, tasks.size())))
        .map(task -> Attempt.of(task, own));
  }

  /** Unless it is told, YARN or Kubernetes gives an executor one core, and a worker all it has. */
  private int cores(Machine machine) {
    if (spark.isLocal()) {
      return spark.defaultParallelism();
    }
    boolean one = spark.master().equals("yarn") || spark.master().startsWith("k8s");
    return spark.getConf().getInt("spark.executor.cores", one ? 1 : machine.processors());
  }

  /** Scala throws its checked exceptions undeclared. */
  private interface Action<T> {
    T run() throws SparkException;
  }

  private static <T> T asked(Action<T> action) {
    try {
      return action.run();
    } catch (SparkException e) {
      throw new InputException(
          "Spark gave up: " + String.valueOf(e.getMessage()).lines().findFirst().orElse(""), e);
    }
  }
}
