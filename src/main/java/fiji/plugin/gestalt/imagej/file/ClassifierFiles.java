package fiji.plugin.gestalt.imagej.file;

import static fiji.plugin.gestalt.imagej.file.text.JsonFile.array;
import static fiji.plugin.gestalt.imagej.file.text.JsonFile.get;
import static fiji.plugin.gestalt.imagej.file.text.JsonFile.list;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.classify.Coding;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.text.JsonFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A classifier as JSON. The keys are spelt out here, so that no renaming in Java changes them. */
public final class ClassifierFiles {
  private static final String FORMAT = "gestalt-classifier";

  /** Rises when a key, a feature or the way to match changes its meaning. */
  private static final int VERSION = 1;

  private ClassifierFiles() {}

  public static Classifier read(Path file) {
    return JsonFile.read(
        file,
        "classifier",
        FORMAT,
        VERSION,
        root ->
            new Classifier(
                get(root, "unit").getAsString(),
                list(root, "features").stream().map(ClassifierFiles::coding).toList(),
                list(root, "classes").stream().map(ClassifierFiles::pool).toList()));
  }

  /** Refuses, before any work, to replace a file unasked. */
  public static void requireFree(Path file, boolean replace) {
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder, and model needs the name of a file.");
    } else if (!replace && Files.exists(file)) {
      throw new InputException(
          file
              + " exists already. Leave out the examples to apply it, add extend to add them to it,"
              + " or add overwrite to replace it.");
    }
  }

  public static void write(Classifier classifier, Path file, boolean replace) {
    JsonObject root = JsonFile.root(FORMAT, VERSION);
    root.addProperty("unit", classifier.unit());
    root.add("features", array(classifier.features().stream().map(ClassifierFiles::json)));
    root.add("classes", array(classifier.classes().stream().map(ClassifierFiles::json)));
    byte[] bytes = JsonFile.text(root).getBytes(StandardCharsets.UTF_8);
    AtomicFile.write(file, stream -> stream.write(bytes), draft -> requireFree(file, replace));
  }

  private static JsonElement json(Coding feature) {
    JsonObject json = new JsonObject();
    json.addProperty("name", feature.name());
    json.addProperty("weight", feature.weight());
    json.addProperty("mean", feature.mean());
    json.addProperty("deviation", feature.deviation());
    json.addProperty("resolution", feature.resolution());
    json.addProperty("objects", feature.objects());
    return json;
  }

  private static JsonElement json(Classifier.Pool pool) {
    JsonObject json = new JsonObject();
    json.addProperty("name", pool.name());
    json.addProperty("threshold", pool.threshold());
    json.add("examples", array(pool.examples().stream().map(ClassifierFiles::json)));
    return json;
  }

  private static JsonElement json(Classifier.Example example) {
    JsonArray values = new JsonArray();
    for (float value : example.values()) {
      values.add(Float.isFinite(value) ? new JsonPrimitive(value) : JsonNull.INSTANCE);
    }
    JsonObject json = new JsonObject();
    json.addProperty("name", example.name());
    json.add("values", values);
    return json;
  }

  private static Coding coding(JsonElement json) {
    return new Coding(
        get(json, "name").getAsString(),
        get(json, "objects").getAsLong(),
        get(json, "mean").getAsDouble(),
        get(json, "deviation").getAsDouble(),
        get(json, "resolution").getAsDouble(),
        get(json, "weight").getAsDouble());
  }

  private static Classifier.Pool pool(JsonElement json) {
    return new Classifier.Pool(
        get(json, "name").getAsString(),
        get(json, "threshold").getAsDouble(),
        list(json, "examples").stream().map(ClassifierFiles::example).toList());
  }

  private static Classifier.Example example(JsonElement json) {
    List<JsonElement> given = list(json, "values");
    float[] values = new float[given.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = given.get(i).isJsonNull() ? Float.NaN : given.get(i).getAsFloat();
    }
    return new Classifier.Example(get(json, "name").getAsString(), values);
  }
}
