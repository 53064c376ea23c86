package fiji.plugin.gestalt.imagej.file;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.text.JsonFile;
import fiji.plugin.gestalt.ops.FiltersOp;
import fiji.plugin.gestalt.segment.Filter;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Frozen filters as JSON. */
public final class FilterFiles {
  private static final String FORMAT = "gestalt-filters";

  /** Rises when a key or a filter changes its meaning. */
  private static final int VERSION = 1;

  private FilterFiles() {}

  /**
   * Whether a value of {@code filters} names no file, but asks for one choice over all frames or
   * files.
   */
  public static boolean isWhole(String filters) {
    return filters.strip().equalsIgnoreCase("whole");
  }

  /** Those of a file; or, for a folder of Segment's results, those of its images pooled. */
  public static Filters read(Path path) {
    if (!Files.isDirectory(path)) {
      return JsonFile.read(path, "filters", FORMAT, VERSION, FilterFiles::filters);
    }
    String ending = Product.FILTERS.fileName("");
    try (Stream<Path> all = Files.list(path)) {
      List<Path> files =
          all.filter(
                  file ->
                      file.toString().endsWith(ending)
                          && !file.getFileName().toString().startsWith("."))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new InputException(
            path + " holds no " + ending + " files. Run Segment into it first.");
      }
      return Filters.pooled(
          FiltersOp.sample(files.size()).mapToObj(i -> read(files.get(i))).toList());
    } catch (IOException e) {
      throw new InputException("Cannot read the folder " + path + ".", e);
    }
  }

  /** What {@link #read} reads. */
  public static String text(Filters filters) {
    JsonObject root = JsonFile.root(FORMAT, VERSION);
    root.addProperty("find", filters.find().key());
    root.addProperty("channel", filters.channel());
    root.addProperty("lengthUnit", filters.lengthUnit());
    root.add(
        "filters",
        JsonFile.array(filters.settings().stream().map(setting -> json(setting, filters))));
    return JsonFile.text(root);
  }

  private static JsonElement json(Filters.Setting setting, Filters filters) {
    JsonObject json = new JsonObject();
    json.addProperty("name", setting.filter().column());
    if (setting.channel() > 0) {
      json.addProperty("channel", setting.channel());
    }
    json.addProperty("value", setting.value());
    json.addProperty("unit", filters.unit(setting.filter()));
    return json;
  }

  private static Filters filters(JsonElement root) {
    return new Filters(
        named(Find.values(), Find::key, JsonFile.get(root, "find")),
        JsonFile.get(root, "channel").getAsInt(),
        JsonFile.get(root, "lengthUnit").getAsString(),
        JsonFile.list(root, "filters").stream().map(FilterFiles::setting).toList());
  }

  private static Filters.Setting setting(JsonElement json) {
    return new Filters.Setting(
        named(Filter.values(), Filter::column, JsonFile.get(json, "name")),
        json.getAsJsonObject().has("channel") ? JsonFile.get(json, "channel").getAsInt() : 0,
        JsonFile.get(json, "value").getAsDouble());
  }

  private static <E> E named(E[] constants, Function<E, String> name, JsonElement given) {
    return Arrays.stream(constants)
        .filter(constant -> name.apply(constant).equalsIgnoreCase(given.getAsString().strip()))
        .findFirst()
        .orElseThrow(() -> new InputException(given + " is no name that it may hold."));
  }
}
