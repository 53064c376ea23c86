package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.AtomicFile;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.imagej.file.Summary;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes the pooled tables, the summary, the options used and the report from what a folder holds.
 */
public final class Merge {
  public static final String REPORT = "report.html";
  static final String USED_OPTIONS = "batch.json";

  private Merge() {}

  /**
   * What was merged.
   *
   * @param files the names of the images
   * @param failures a line for each that has a step undone
   * @param doubtful how many of the others the report asks a look at
   */
  public record Merged(Set<String> files, List<String> failures, int doubtful) {}

  /** Refuses, before any work, a folder in which the merge would replace a file of the user's. */
  public static void requireFree(OutputFolder out) {
    out.requireFree("", List.of());
    Summary.requireOwn(out);
    MergedFiles files = new MergedFiles(new ReceiptStore(out.folder()), out.overwrite());
    List.of(REPORT, USED_OPTIONS, Product.OBJECTS.ending()).forEach(files::requireOwn);
  }

  /** Runs that share a folder take turns here. */
  public static synchronized Merged run(OutputFolder out) {
    ReceiptStore store = new ReceiptStore(out.folder());
    if (!Files.isDirectory(store.folder())) {
      throw new InputException("No batch has saved anything in " + out.folder() + ".");
    }
    Path lock = store.folder().resolve("lock");
    try (FileChannel turn =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      waitFor(turn);
      return merge(out, store);
    } catch (IOException e) {
      throw AtomicFile.failure(lock, e);
    }
  }

  private static void waitFor(FileChannel turn) {
    try {
      turn.lock();
    } catch (IOException e) {
      // Some network file systems have no locks, and a run that is alone needs none.
      Workers.checkCancelled();
    }
  }

  private static Merged merge(OutputFolder out, ReceiptStore store) {
    ReceiptStore.Contents contents = store.contents();
    List<List<Receipt>> images = contents.images();
    summarize(out, contents);
    MergedFiles files = new MergedFiles(store, out.overwrite());
    Map<String, PooledTable> tables = PooledTable.all(images, out.folder());
    PooledTable.names().stream().filter(name -> !tables.containsKey(name)).forEach(files::withdraw);
    tables.forEach((name, table) -> files.write(name, table::write));
    UsedOptions used = UsedOptions.of(images);
    files.write(USED_OPTIONS, ReceiptStore.json(used));
    List<Review> reviews = Review.of(images);
    files.write(REPORT, new HtmlReport(store, reviews, used, List.copyOf(tables.keySet()))::write);
    return new Merged(
        reviews.stream().map(Review::file).collect(Collectors.toSet()),
        reviews.stream()
            .filter(Review::failed)
            .map(review -> review.file() + ": " + review.doubts().get(0))
            .toList(),
        (int) reviews.stream().filter(Review::isDoubtful).count());
  }

  private static void summarize(OutputFolder out, ReceiptStore.Contents contents) {
    Summary summary = new Summary(out);
    contents.stale().forEach(stale -> summary.remove(stale.task().file(), stale.task().command()));
    for (Receipt receipt : contents.images().stream().flatMap(List::stream).toList()) {
      String file = receipt.task().file();
      String command = receipt.task().command();
      if (receipt.isDone()) {
        summary.addDone(
            file,
            command,
            receipt.result().facts(),
            (receipt.cause() + " " + receipt.result().note()).strip());
      } else if (receipt.state() == Receipt.State.REFUSED) {
        summary.addFailure(file, command, receipt.failure());
      } else {
        summary.setFailure(file, command, receipt.failure());
      }
    }
    AtomicFile.sweep(out.folder(), List.of(Summary.NAME));
    summary.saveSorted();
  }
}
