package fiji.plugin.gestalt.batch;

import com.google.gson.annotations.SerializedName;
import fiji.plugin.gestalt.imagej.Product;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one step did with one file.
 *
 * @param version of this format
 * @param cause why it failed, or why a result is out of date; else empty
 */
record Receipt(int version, State state, String cause, Task task, Result result) {
  static final int VERSION = 1;

  /** How far the step came. */
  enum State {
    /** Whatever files it has are Gestalt's, and not complete. */
    STARTED,
    DONE,
    FAILED,
    /** Files of some other making are in its way. */
    REFUSED
  }

  /**
   * What was asked.
   *
   * @param step its place in the chain, from 0
   * @param joins whether its objects are those of the first step
   * @param input the digest of the image's file
   * @param key the digest of the input, the options and the steps before
   * @param after the key of the step before; empty for the first
   */
  record Task(
      String file,
      String id,
      String gestalt,
      String command,
      Map<String, String> options,
      int step,
      String folder,
      boolean joins,
      String input,
      String key,
      String after) {
    Task {
      Stream.of(file, id, gestalt, command, options, folder, input, key, after)
          .forEach(Objects::requireNonNull);
    }
  }

  /**
   * What came of it.
   *
   * @param files the digest of each file that it wrote, by name
   * @param facts its cells in the summary
   */
  record Result(
      Map<String, String> files,
      Map<String, String> facts,
      String note,
      @SerializedName("census") ObjectSummary objects) {
    static final Result NONE = new Result(Map.of(), Map.of(), "", ObjectSummary.NONE);

    Result {
      Stream.of(files, facts, note, objects).forEach(Objects::requireNonNull);
    }
  }

  Receipt {
    // A file that was edited may lack any of them.
    Stream.of(state, cause, task, result).forEach(Objects::requireNonNull);
  }

  static Receipt of(State state, String cause, Task task) {
    return new Receipt(VERSION, state, cause, task, Result.NONE);
  }

  Receipt withCause(String text) {
    return new Receipt(version, state, text, task, result);
  }

  boolean isDone() {
    return state == State.DONE;
  }

  /** What is wrong with a step that is not done. */
  String failure() {
    return state == State.STARTED ? "It was not finished. Run the batch again." : cause;
  }

  String fact(String column) {
    return result.facts().getOrDefault(column, "");
  }

  /** Its file of a kind, as a path within the output folder. */
  Optional<String> saved(Product product) {
    String name = product.fileName(task.id());
    return result.files().containsKey(name)
        ? Optional.of(task.folder().isEmpty() ? name : task.folder() + "/" + name)
        : Optional.empty();
  }
}
