package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** CrX through the packaged jar. */
class CrxIT {
  @TempDir private Path folder;

  private Path movie(int side, int frames) {
    ImageStack stack = new ImageStack(side, side);
    for (int t = 0; t < frames; t++) {
      stack.addSlice(
          Scene.blank(side).disc(30, 30, 10, 60).disc(70, 70, 10, t % 3 == 0 ? 60 : 0).plane(0));
    }
    Path file = folder.resolve("movie.tif");
    IJ.saveAsTiff(new ImagePlus("movie", stack), file.toString());
    return file;
  }

  @Test
  void theExampleRuns() {
    Jvm.gestalt("macro", Path.of("macros", "crx.ijm").toAbsolutePath(), movie(100, 30))
        .succeeded("Persistent area: 3", "Frames in the largest cluster: 20");
  }

  @Test
  void aMovieLargerThanTheHeapStreams() {
    Jvm.gestalt(
            List.of("-Xmx48m"), "crx", movie(256, 420), "no_stacks", "--out", folder.resolve("out"))
        .succeeded("2 found");
    assertEquals(1, new Saved(folder.resolve("out"), "movie").rois().size());
  }
}
