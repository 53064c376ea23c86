package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.batch.Receipt.State;
import fiji.plugin.gestalt.batch.Receipt.Task;
import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.command.adapter.Tiler;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.AtomicFile;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.imagej.file.Version;
import fiji.plugin.gestalt.tile.Planes;
import fiji.plugin.gestalt.tile.TaskRunner;
import ij.ImagePlus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes one file through a chain. It touches nothing but that file's own results and receipts, and
 * skips the steps whose receipts show the same pixels and the same options.
 */
public final class FileJob {
  private final Source source;
  private final OutputFolder out;
  private final ReceiptStore store;
  private final String input;
  private final TaskRunner runner;
  private @Nullable ImagePlus image;
  private boolean worked;

  private FileJob(Source source, OutputFolder out, TaskRunner runner) {
    this.source = source;
    this.runner = runner;
    this.out = out;
    store = new ReceiptStore(out.folder());
    input = Digest.of(source.file());
  }

  /** The same from plain strings, as a job on another machine gets them. */
  public static Outcome run(String file, String steps, String out, boolean overwrite) {
    return run(
        Source.of(Path.of(file)),
        Chain.parse(steps),
        new OutputFolder(Path.of(out), overwrite),
        done -> {});
  }

  /** A file that fails gives an outcome, and no exception. */
  public static Outcome run(Source source, Chain chain, OutputFolder out, DoubleConsumer progress) {
    return run(source, chain, out, TaskRunner.local(), progress);
  }

  /** Whether the first step would hand the file to a task runner in tiles. */
  @Internal
  public static boolean needsTiles(
      Source source, Chain chain, OutputFolder out, TaskRunner runner) {
    LayerCommand first = chain.steps().get(0).command(out.folder(), false);
    return Planes.inParts(source.file())
        .filter(planes -> Tiler.of(first, planes, source.id()).splits(runner))
        .isPresent();
  }

  /** The same job, with a task runner for the tiles of a file that is too large. */
  @Internal
  public static Outcome run(
      Source source, Chain chain, OutputFolder out, TaskRunner runner, DoubleConsumer progress) {
    FileJob job = new FileJob(source, out, runner);
    List<Step> steps = chain.steps();
    StringJoiner text = new StringJoiner(" ");
    String after = "";
    for (int i = 0; i < steps.size(); i++) {
      int index = i;
      String prefix = steps.size() > 1 ? steps.get(i).word() + ": " : "";
      Step step = steps.get(i);
      try {
        Receipt receipt =
            job.step(
                step,
                job.task(step, i, after),
                done -> progress.accept((index + done) / steps.size()));
        String count = receipt.fact("Count");
        text.add(
            (prefix + (count.isEmpty() ? "done. " : count + " found. ") + receipt.result().note())
                .strip());
        after = receipt.task().key();
      } catch (InputException e) {
        Outcome.Kind kind =
            e.getCause() instanceof OutOfMemoryError
                ? Outcome.Kind.OUT_OF_MEMORY
                : Outcome.Kind.FAILED;
        return new Outcome(source, kind, (i > 0 ? prefix : "") + e.getMessage());
      }
    }
    return new Outcome(
        source, job.worked ? Outcome.Kind.DONE : Outcome.Kind.DONE_EARLIER, text.toString());
  }

  private Task task(Step step, int index, String after) {
    return new Task(
        source.name(),
        source.id(),
        Version.TEXT,
        step.word(),
        step.options(),
        index,
        step.folder(),
        "".equals(step.taken().get("labels")),
        input,
        Digest.of(source.name() + input + after + step.fingerprint(out.folder(), source.id())),
        after);
  }

  private Receipt step(Step step, Task task, DoubleConsumer progress) {
    Path folder = out.folder().resolve(step.folder());
    Optional<Receipt> found = store.earlier(task);
    Optional<Receipt> earlier =
        found.filter(receipt -> receipt.task().folder().equals(task.folder()));
    boolean same =
        earlier
            .filter(own -> own.isDone() && own.task().key().equals(task.key()) && !isDisplaced(own))
            .isPresent();
    if (same && stands(earlier.orElseThrow(), folder)) {
      if (!earlier.orElseThrow().cause().isEmpty()) {
        store.write(earlier.orElseThrow().withCause(""));
      }
      return earlier.orElseThrow();
    }
    boolean unfinished = earlier.filter(own -> own.state() == State.STARTED).isPresent();
    boolean replace =
        out.overwrite() || unfinished || (same && isUnedited(earlier.orElseThrow(), folder));
    LayerCommand command = step.command(out.folder(), replace);
    if (!replace) {
      requireNoOtherMaker(command, task);
      requireFree(command, task, earlier);
    }
    if (unfinished) {
      AtomicFile.sweep(
          folder,
          command.products().stream().map(product -> product.fileName(source.id())).toList());
    }
    worked = true;
    store.write(Receipt.of(State.STARTED, "", task));
    Outputs outputs = compute(command, task, found, progress);
    Receipt done = new Receipt(Receipt.VERSION, State.DONE, "", task, result(outputs, folder));
    if (out.overwrite()) {
      earlier.ifPresent(was -> withdraw(was, done, folder));
    }
    Thumbnail.save(done, store, image != null ? image : Planes.of(source.file()).preview());
    store.write(done);
    return done;
  }

  /** Unedited files that the new options do not make would pass for part of the new result. */
  private void withdraw(Receipt was, Receipt now, Path folder) {
    for (Map.Entry<String, String> file : was.result().files().entrySet()) {
      Path path = folder.resolve(file.getKey());
      if (!now.result().files().containsKey(file.getKey())
          && Digest.of(path).equals(file.getValue())
          && store.otherMaker(now.task(), file.getKey()).isEmpty()) {
        try {
          Files.delete(path);
        } catch (IOException e) {
          throw new InputException("Cannot remove the outdated " + path + ".", e);
        }
      }
    }
  }

  /** Results that the user has edited stand, unless they are to be overwritten. */
  private boolean stands(Receipt receipt, Path folder) {
    return receipt.result().files().keySet().stream()
            .allMatch(name -> Files.exists(folder.resolve(name)))
        && (!out.overwrite() || isUnedited(receipt, folder));
  }

  /** A file that another command has overwritten would otherwise pass for an edit of the user's. */
  private boolean isDisplaced(Receipt receipt) {
    return receipt.result().files().entrySet().stream()
        .anyMatch(
            file ->
                store
                    .otherMaker(receipt.task(), file.getKey())
                    .filter(
                        other -> !file.getValue().equals(other.result().files().get(file.getKey())))
                    .isPresent());
  }

  /** Leaves no receipt, which would mark the image as failed in every later report. */
  private void requireNoOtherMaker(LayerCommand command, Task task) {
    for (Product product : command.products()) {
      String name = product.fileName(source.id());
      Optional<Receipt> other = store.otherMaker(task, name);
      if (other.isPresent()) {
        throw new InputException(
            out.folder().resolve(task.folder()).resolve(name)
                + " exists already, as a result of "
                + other.get().task().command()
                + ". Choose another folder for "
                + task.command()
                + ", or run both as the steps of a batch.");
      }
    }
  }

  private static boolean isUnedited(Receipt receipt, Path folder) {
    return receipt.result().files().entrySet().stream()
        .filter(file -> Files.exists(folder.resolve(file.getKey())))
        .allMatch(file -> Digest.of(folder.resolve(file.getKey())).equals(file.getValue()));
  }

  private void requireFree(LayerCommand command, Task task, Optional<Receipt> earlier) {
    try {
      command.folder().orElseThrow().requireFree(source.id(), command.products());
    } catch (InputException e) {
      Receipt done = earlier.filter(Receipt::isDone).orElse(null);
      if (done == null) {
        store.write(Receipt.of(State.REFUSED, Objects.requireNonNull(e.getMessage()), task));
        throw e;
      } else if (done.task().file().equals(task.file()) && !done.task().input().equals(input)) {
        store.write(done.withCause("The image has changed since these results were made."));
      }
      throw new InputException(e.getMessage() + " " + difference(done.task(), task), e);
    }
  }

  private static String difference(Task was, Task now) {
    String options =
        was.options().entrySet().stream()
            .filter(option -> !option.getValue().equals(now.options().get(option.getKey())))
            .map(option -> option.getKey() + "=" + option.getValue())
            .collect(Collectors.joining(" "));
    if (!was.input().equals(now.input()) || !was.file().equals(now.file())) {
      return "It was made from another image than " + now.file() + " is now.";
    } else if (!was.gestalt().equals(now.gestalt())) {
      return "It was made by Gestalt " + was.gestalt() + ".";
    } else if (was.key().equals(now.key())) {
      return "It was edited, and others of its results are missing.";
    }
    return options.isEmpty()
        ? "An earlier step, or a file that the options name, has changed since it was made."
        : "It was made with " + options + ".";
  }

  private Outputs compute(
      LayerCommand command, Task task, Optional<Receipt> earlier, DoubleConsumer progress) {
    InputException failure;
    try {
      return Planes.inParts(source.file())
          .flatMap(planes -> Tiler.of(command, planes, source.id()).run(runner, progress))
          .orElseGet(() -> command.runAndSave(image(), source.id(), progress));
    } catch (CancellationException e) {
      store.write(earlier.orElse(Receipt.of(State.FAILED, "It was cancelled.", task)));
      throw e;
    } catch (InputException e) {
      failure = e;
    } catch (OutOfMemoryError e) {
      failure =
          new InputException(
              "There is too little memory to open " + source.file() + ". " + Memory.ADVICE, e);
    } catch (RuntimeException e) {
      // One image that Gestalt stumbles over must not cost the rest of a night's run.
      String where =
          Arrays.stream(e.getStackTrace())
              .limit(1)
              .map(at -> " in " + at)
              .collect(Collectors.joining());
      failure = new InputException("Gestalt met an error of its own: " + e + where + ".", e);
    }
    store.write(Receipt.of(State.FAILED, Objects.requireNonNull(failure.getMessage()), task));
    throw failure;
  }

  private Receipt.Result result(Outputs outputs, Path folder) {
    Map<String, String> files = new TreeMap<>();
    for (Product product : OutputFolder.products(outputs)) {
      String name = product.fileName(source.id());
      files.put(name, Digest.of(folder.resolve(name)));
    }
    return new Receipt.Result(files, outputs.facts(), outputs.notes(), ObjectSummary.of(outputs));
  }

  private ImagePlus image() {
    if (image == null) {
      image = ImageFiles.open(source.file());
      // A selection saved with the file is what was last drawn, not a request.
      image.deleteRoi();
    }
    return image;
  }
}
