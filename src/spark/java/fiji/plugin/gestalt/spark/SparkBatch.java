package fiji.plugin.gestalt.spark;

import fiji.plugin.gestalt.batch.Batch;
import fiji.plugin.gestalt.batch.FileJob;
import fiji.plugin.gestalt.batch.Outcome;
import fiji.plugin.gestalt.batch.Source;
import fiji.plugin.gestalt.command.BatchCommand;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.image.InputException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * The entry point for spark-submit, which takes the keys of Batch. It exits with 0 on success, 1 if
 * any input failed, and 2 on wrong usage.
 */
public final class SparkBatch {
  private static final int FAILED = 1;
  private static final int USAGE = 2;

  private SparkBatch() {}

  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    int status = run(List.of(arguments));
    // YARN takes any call of exit in a driver for a failure.
    if (status != 0) {
      System.exit(status);
    }
  }

  private static int run(List<String> settings) {
    try {
      BatchCommand.Ending ending =
          Form.of(BatchCommand.class)
              .make(BatchCommand.class, settings)
              .runWith(List.of(), List.of(), SparkBatch::spread);
      ending.failures().forEach(System.err::println);
      System.out.println(ending.text());
      return ending.failures().isEmpty() ? 0 : FAILED;
    } catch (InputException e) {
      System.err.println(e.getMessage());
      return e.getCause() instanceof SparkException ? FAILED : USAGE;
    }
  }

  /** First the files that fit in a task, side by side; then each of the others, in tiles. */
  private static List<Outcome> spread(Batch batch, List<Source> sources) {
    if (batch.chain().learns()) {
      throw new InputException(
          "A chain that saves a classifier takes its files in order. Run it on one machine, and then give the model to Spark.");
    }
    // Two attempts at one file must not run at once.
    SparkConf settings =
        new SparkConf().setIfMissing("spark.app.name", "Gestalt").set("spark.speculation", "false");
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      Cluster cluster = new Cluster(spark);
      List<FileTask.Result> results =
          cluster.all(
              sources.stream()
                  .map(source -> FileTask.of(source, batch, cluster.memory()))
                  .toList());
      List<Outcome> outcomes = new ArrayList<>();
      for (int i = 0; i < sources.size(); i++) {
        Source source = sources.get(i);
        Outcome outcome =
            results
                .get(i)
                .outcome(source)
                .orElseGet(
                    () -> FileJob.run(source, batch.chain(), batch.out(), cluster, done -> {}));
        if (!outcome.failed()) {
          System.out.println(outcome.line());
        }
        outcomes.add(outcome);
      }
      return outcomes;
    }
  }
}
