package fiji.plugin.gestalt.released;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import fiji.plugin.gestalt.command.ClassifyCommand;
import fiji.plugin.gestalt.command.MeasureCommand;
import fiji.plugin.gestalt.command.SegmentCommand;
import fiji.plugin.gestalt.imagej.file.FilterFiles;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that the first release saved. */
class ReleasedFilesTest {
  static final Path FOLDER = Path.of("src", "test", "resources", "released").toAbsolutePath();

  @TempDir private Path out;

  @ParameterizedTest
  @CsvSource({
    "bright, test-images/discs.tif, 14",
    "dark, src/test/resources/released/filters/dark.tif, 14",
    "cells, test-images/cells.tif, 25",
    "regions, src/test/resources/released/filters/regions.tif, 3"
  })
  void filtersOpenWholeAndFindWhatIsPlainlyThere(String mode, Path image, int count)
      throws IOException {
    Path file = FOLDER.resolve("filters").resolve(mode + ".filters.json");
    Filters filters = FilterFiles.read(file);
    assertEquals(mode, filters.find().key());
    assertTrue(filters.isComplete());
    assertTrue(settings(FilterFiles.text(filters)).containsAll(settings(Files.readString(file))));
    assertEquals(
        count,
        Saved.run(SegmentCommand.class, ImageFiles.open(image), out, "filters=" + file)
            .rows()
            .size());
  }

  private static List<JsonElement> settings(String json) {
    return JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("filters").asList();
  }

  @Test
  void aClassifierNamesAnotherField() {
    Path folder = FOLDER.resolve("classifier");
    Saved named =
        Saved.run(
            ClassifyCommand.class,
            ImageFiles.open(folder.resolve("A2.tif")),
            out,
            "labels=" + folder,
            "model=" + folder.resolve("marker.json"));
    assertEquals(
        Map.of("positive", 4L, "negative", 32L),
        named.rows().stream()
            .collect(Collectors.groupingBy(row -> row.get("Class"), Collectors.counting())));
  }

  @Test
  void aRoiSetMeasuresAsItsObjectsDid() {
    List<Map<String, String>> then = Saved.csv(FOLDER.resolve("discs.objects.csv"));
    List<Map<String, String>> now =
        Saved.run(
                MeasureCommand.class,
                ImageFiles.open(TestImages.FOLDER.resolve("discs.tif")),
                out,
                "rois=" + FOLDER.resolve("discs.rois.zip"))
            .rows();
    assertEquals(then.size(), now.size());
    for (int row = 0; row < then.size(); row++) {
      for (String column :
          List.of(
              "Id",
              "Area",
              "X",
              "Y",
              "Mean",
              "Median",
              "Perim.",
              "Feret",
              "FeretX",
              "Major",
              "Solidity")) {
        assertEquals(then.get(row).get(column), now.get(row).get(column), column);
      }
    }
  }
}
