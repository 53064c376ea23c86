package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.batch.Batch;
import fiji.plugin.gestalt.batch.Chain;
import fiji.plugin.gestalt.batch.Merge;
import fiji.plugin.gestalt.batch.Outcome;
import fiji.plugin.gestalt.batch.PooledRows;
import fiji.plugin.gestalt.batch.Progress;
import fiji.plugin.gestalt.batch.Shard;
import fiji.plugin.gestalt.batch.Source;
import fiji.plugin.gestalt.batch.Sources;
import fiji.plugin.gestalt.batch.WholeFilters;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.Tool;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import ij.IJ;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Runs commands over a folder. */
@Plugin(
    type = Command.class,
    name = "gestalt.batch",
    label = "Gestalt Batch",
    description =
        "Runs a command, or a chain of them, over a folder, with pooled tables and a report.",
    headless = true)
public final class BatchCommand implements Tool {
  @Parameter(
      label = "Images",
      description = "A folder of images, or one image.",
      style = "directory",
      required = false,
      persist = false)
  private @Nullable File input;

  @Parameter(
      label = "Steps",
      description =
          "Commands, each followed by its keys, such as: segment find=bright classify"
              + " model=cells.json graphs patterns. Later steps work on the first one's objects.",
      required = false,
      persist = false)
  private String steps = "segment";

  @Parameter(
      label = "Search subfolders",
      description = "Take the images in the folders inside it too.",
      required = false,
      persist = false)
  private boolean subfolders;

  @Parameter(
      label = "Only names like",
      description = "A pattern with * and ? that file names must fit, such as *_DAPI.tif.",
      required = false,
      persist = false)
  private String names = "";

  @Parameter(
      label = "Files at a time (0 = auto)",
      description =
          "The most files that are worked on at once. 0 is one for each core, as memory allows.",
      required = false,
      persist = false)
  private int threads;

  @Parameter(
      label = "Shard",
      description = "i/n does the i-th of n parts of the files, and leaves the pooling to merge.",
      required = false,
      persist = false)
  private String shard = "";

  @Parameter(
      label = "Merge only",
      description =
          "Work on no image, and make the pooled tables and the report from what is done.",
      required = false,
      persist = false)
  private boolean merge;

  @Parameter(
      label = "Add to Results",
      description = "A pooled table whose rows go to Results, where a macro can read them.",
      choices = {
        "none",
        "summary",
        "objects",
        "children",
        "classes",
        "clusters",
        "curves",
        "patterns",
        "tracks"
      },
      required = false,
      persist = false)
  private String results = "none";

  @Parameter(
      label = "Save to folder",
      description = "A folder for the results. It is made if need be.",
      style = "directory",
      required = false,
      persist = false)
  private @Nullable File out;

  @Parameter(
      label = "Overwrite earlier results",
      description = "Replace results that were made from other images or with other options.",
      required = false,
      persist = false)
  private boolean overwrite;

  /**
   * How a run ended.
   *
   * @param text a sentence or two on the whole
   * @param failures a line for each file that failed
   */
  public record Ending(String text, List<String> failures) {}

  @Override
  public Optional<List<String>> ask() {
    return new BatchDialog(Form.of(BatchCommand.class)).ask();
  }

  /** A failed file ends a macro, but only after the others are done. */
  @Override
  public void run() {
    Ending ending = runInImageJ();
    if (!ending.failures().isEmpty()) {
      throw new InputException(ending.text());
    }
  }

  @Override
  public void runAndShow() {
    BatchDialog.tell(runInImageJ().text(), folder().folder().resolve(Merge.REPORT));
  }

  /**
   * Does the work.
   *
   * @param paths images and folders, besides the one that the key names
   * @param words commands and their settings, in place of the steps that the key gives
   */
  public Ending run(List<Path> paths, List<String> words, Progress.Listener listener) {
    return runWith(paths, words, listener, (batch, sources) -> batch.run(sources, listener));
  }

  /** The same, with another way to run the files' jobs, such as a cluster. */
  public Ending runWith(
      List<Path> paths, List<String> words, BiFunction<Batch, List<Source>, List<Outcome>> runner) {
    return runWith(paths, words, (outcome, progress) -> {}, runner);
  }

  private Ending runWith(
      List<Path> paths,
      List<String> words,
      Progress.Listener listener,
      BiFunction<Batch, List<Source>, List<Outcome>> runner) {
    OutputFolder folder = folder();
    if (merge && !shard.isEmpty()) {
      throw new InputException("Give shard or merge, not both.");
    }
    Chain chain = words.isEmpty() ? Chain.parse(steps) : Chain.of(words);
    InputException.requireRange("threads", threads, 0, Double.POSITIVE_INFINITY);
    List<Path> all = Stream.concat(given(input).stream(), paths.stream()).toList();
    List<Source> sources =
        merge && all.isEmpty()
            ? List.of()
            : new Sources(all, subfolders, names).list(chain, folder.folder());
    List<Source> own = shard.isEmpty() ? sources : Shard.parse(shard).of(sources);
    Merge.requireFree(folder);
    if (merge) {
      return merged(sources, folder);
    }
    List<Outcome> outcomes =
        runner.apply(
            new Batch(
                WholeFilters.settle(chain, sources, folder.folder(), listener), folder, threads),
            own);
    return ending(
        outcomes,
        shard.isEmpty()
            ? advice(Merge.run(folder), folder)
            : "When all shards are done, run batch with merge.");
  }

  private Ending runInImageJ() {
    Progress.Listener listener =
        new Progress.Listener() {
          @Override
          public void finished(Outcome outcome, Progress progress) {
            IJ.showStatus("!Gestalt Batch: " + progress.text() + " (Esc stops)");
            advanced((double) progress.done() / progress.files());
          }

          @Override
          public void sampling(int file, int files) {
            IJ.showStatus(
                "!Gestalt Batch: choosing filters, " + file + " of " + files + " (Esc stops)");
            advanced((file - 1.0) / files);
          }

          @Override
          public void advanced(double share) {
            IJ.showProgress(-Math.min(share, 0.999));
          }
        };
    try {
      Ending ending = run(List.of(), List.of(), listener);
      ending.failures().forEach(IJ::log);
      IJ.log(ending.text());
      if (!results.equals("none") && shard.isEmpty()) {
        PooledRows.addToResults(folder().folder().resolve(results + ".csv"));
      }
      return ending;
    } finally {
      IJ.showProgress(1, 1);
      IJ.showStatus("");
    }
  }

  /** An image that no shard has begun would otherwise be missing without a word. */
  private static Ending merged(List<Source> expected, OutputFolder folder) {
    Merge.Merged merged = Merge.run(folder);
    List<String> failures = new ArrayList<>(merged.failures());
    expected.stream()
        .filter(source -> !merged.files().contains(source.name()))
        .forEach(source -> failures.add(source.name() + ": no run has begun on it."));
    int done = merged.files().size() - merged.failures().size();
    return new Ending(counts(done, 0, failures.size()) + advice(merged, folder), failures);
  }

  private static Ending ending(List<Outcome> outcomes, String advice) {
    List<String> failures = outcomes.stream().filter(Outcome::failed).map(Outcome::line).toList();
    long earlier =
        outcomes.stream().filter(outcome -> outcome.kind() == Outcome.Kind.DONE_EARLIER).count();
    return new Ending(
        counts(outcomes.size() - failures.size(), earlier, failures.size()) + advice, failures);
  }

  private static String counts(int done, long earlier, int failed) {
    return done
        + " done"
        + (earlier > 0 ? " (" + earlier + " earlier)" : "")
        + (failed > 0 ? ", " + failed + " failed" : "")
        + ". ";
  }

  private static String advice(Merge.Merged merged, OutputFolder folder) {
    return (merged.doubtful() > 0 ? merged.doubtful() + " to look at in " : "See ")
        + folder.folder().resolve(Merge.REPORT);
  }

  private OutputFolder folder() {
    return new OutputFolder(
        given(out)
            .orElseThrow(
                () -> new InputException("Name a folder for the results, with out= or --out DIR.")),
        overwrite);
  }

  private static Optional<Path> given(@Nullable File file) {
    return Optional.ofNullable(file).filter(own -> !own.getPath().isEmpty()).map(File::toPath);
  }
}
