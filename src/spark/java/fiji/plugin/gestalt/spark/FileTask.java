package fiji.plugin.gestalt.spark;

import fiji.plugin.gestalt.batch.Batch;
import fiji.plugin.gestalt.batch.Chain;
import fiji.plugin.gestalt.batch.FileJob;
import fiji.plugin.gestalt.batch.Outcome;
import fiji.plugin.gestalt.batch.Source;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.tile.TaskRunner;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One file's job, as an executor gets it. Its receipts make it safe to begin again after an
 * executor was lost.
 */
record FileTask(
    String file, String name, String id, Chain chain, String out, boolean overwrite, double memory)
    implements TaskRunner.Task<FileTask.Result> {

  /**
   * How the file fared.
   *
   * @param kind null if it was left alone, since it must be spread in tiles
   */
  record Result(Outcome.@Nullable Kind kind, String text) implements Serializable {
    Optional<Outcome> outcome(Source source) {
      return Optional.ofNullable(kind).map(own -> new Outcome(source, own, text));
    }
  }

  /** With absolute paths, since an executor has a working folder of its own. */
  static FileTask of(Source source, Batch batch, double memory) {
    return new FileTask(
        source.file().toAbsolutePath().toString(),
        source.name(),
        source.id(),
        batch.chain(),
        batch.out().folder().toAbsolutePath().toString(),
        batch.out().overwrite(),
        memory);
  }

  @Override
  public Result run() {
    Source source = new Source(Path.of(file), name, id);
    OutputFolder folder = new OutputFolder(Path.of(out), overwrite);
    TaskRunner alone = new TaskRunner.Local(memory);
    if (!Files.exists(source.file())) {
      // Its receipt would go to a folder that the driver does not see either.
      return new Result(
          Outcome.Kind.FAILED,
          "An executor finds no " + file + ". All machines must have the files at the same path.");
    } else if (FileJob.needsTiles(source, chain, folder, alone)) {
      return new Result(null, "");
    }
    Outcome outcome = FileJob.run(source, chain, folder, alone, done -> {});
    return new Result(outcome.kind(), outcome.text());
  }
}
