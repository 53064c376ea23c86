package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.imagej.file.TiffFile;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.PlantedSlide;
import fiji.plugin.gestalt.testing.Saved;
import ij.ImagePlus;
import ij.io.FileSaver;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An image that is larger than the heap, through the standalone jar. */
class LargeIT {
  private static final List<String> SMALL_HEAP = List.of("-Xmx64m");
  private static final int WIDTH = 12_000;
  private static final int HEIGHT = 720;

  @TempDir private static Path folder;
  private static Path slide;
  private static int planted;

  @BeforeAll
  static void plant() throws IOException {
    slide = folder.resolve("slide.tif");
    planted = PlantedSlide.write(slide, WIDTH, HEIGHT);
  }

  @Test
  void segmentAndMeasureChooseTilesAndOthersRefuse() {
    Path out = folder.resolve("chain");
    Jvm.gestalt(SMALL_HEAP, "batch", slide, "--out", out, "steps=segment measure hierarchy")
        .failed("hierarchy: A frame of 12000 x 720 pixels needs about", "Only Segment and Measure");
    assertEquals(planted, Saved.csv(out.resolve("objects.csv")).size());
    assertEquals(planted, new Saved(out.resolve("measure"), "slide").rows().size());
  }

  @Test
  void anOpenImageIsTiledOnceItHasAFolder() throws IOException {
    Path plain = folder.resolve("plain.tif");
    ImagePlus image = TiffFile.at(slide).region(new Rectangle(4800, HEIGHT));
    Files.write(plain, new FileSaver(image).serialize());
    Path out = folder.resolve("macro");
    Path macro =
        Files.writeString(
            folder.resolve("large.ijm"),
            "open('%s'); run('Gestalt Segment', 'find=bright out=[%s]'); run('Gestalt Segment');"
                .formatted(plain.toString().replace('\\', '/'), out.toString().replace('\\', '/')));
    Jvm.gestalt(SMALL_HEAP, "macro", macro)
        .failed("Worked in", "needs about", "With a folder to save in");
    assertTrue(new Saved(out, "plain").rows().size() > planted / 3);
  }
}
