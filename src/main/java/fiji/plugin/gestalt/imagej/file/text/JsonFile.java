package fiji.plugin.gestalt.imagej.file.text;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.ReadErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What Gestalt's own JSON formats share: a name, a version, and errors that name the file. */
public final class JsonFile {
  /** Far above the largest real file. */
  private static final long MOST_BYTES = 1L << 26;

  private JsonFile() {}

  /**
   * Reads a file of one format and version.
   *
   * @param what its content, as messages call it
   */
  public static <T> T read(
      Path file, String what, String format, int version, Function<JsonElement, T> parser) {
    ReadErrors.requireReadable(file);
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw new InputException("It is over 64 MB.");
      }
      JsonElement root = JsonParser.parseString(Files.readString(file));
      if (!get(root, "format").getAsString().equals(format)) {
        throw new InputException("Its format is not " + format + ".");
      } else if (get(root, "version").getAsDouble() != version) {
        throw new InputException(
            "It has version " + get(root, "version") + ", and this release reads " + version + ".");
      }
      return parser.apply(root);
    } catch (InputException e) {
      throw new InputException("Cannot read the " + what + " " + file + ". " + e.getMessage(), e);
    } catch (IOException
        | JsonParseException
        | IllegalStateException
        | UnsupportedOperationException
        | NumberFormatException e) {
      throw new InputException(
          file + " is not a " + what + " file of Gestalt's, or it is damaged.", e);
    }
  }

  public static JsonObject root(String format, int version) {
    JsonObject root = new JsonObject();
    root.addProperty("format", format);
    root.addProperty("version", version);
    return root;
  }

  public static String text(JsonObject root) {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(root) + "\n";
  }

  public static JsonArray array(Stream<JsonElement> elements) {
    JsonArray array = new JsonArray();
    elements.forEach(array::add);
    return array;
  }

  public static List<JsonElement> list(JsonElement json, String key) {
    return get(json, key).getAsJsonArray().asList();
  }

  public static JsonElement get(JsonElement json, String key) {
    JsonElement value = json.getAsJsonObject().get(key);
    if (value == null) {
      throw new InputException("It lacks \"" + key + "\".");
    }
    return value;
  }
}
