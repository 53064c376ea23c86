package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.planted.Canvas;
import fiji.plugin.gestalt.planted.Nuclei;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.planted.ScenePlan;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.FloatProcessor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Graphs and Track through the packaged jar. */
class GraphsAndTrackIT {
  private static final Path MACROS = Path.of("macros").toAbsolutePath();

  @TempDir private Path folder;

  private Path saved(ImageStack stack) {
    Path file = folder.resolve("image.tif");
    IJ.saveAsTiff(new ImagePlus("image", stack), file.toString());
    return file;
  }

  /** Two discs that go round. */
  private Path movie(int side, int frames) {
    ImageStack stack = new ImageStack(side, side);
    for (int t = 0; t < frames; t++) {
      Scene scene =
          Scene.blank(side)
              .disc(40 + 20 * Math.cos(t / 5.0), 40, 8, 60)
              .disc(90, 90 + 20 * Math.sin(t / 5.0), 9, 90);
      stack.addSlice(scene.plane(0));
    }
    return saved(stack);
  }

  @Test
  void theGraphsExampleRuns() {
    Canvas canvas = ScenePlan.COLONIES.scene(Nuclei.drawn(), 0).canvas();
    ImageStack stack = new ImageStack(canvas.side(), canvas.side());
    stack.addSlice(new FloatProcessor(canvas.side(), canvas.side(), canvas.pixels()));
    Jvm.gestalt("macro", MACROS.resolve("graphs.ijm"), saved(stack))
        .succeeded("In no graph: 0", "Graph 8: ");
  }

  @Test
  void theTrackExampleRunsAndASecondRunReplacesTheTrails() throws IOException {
    Path movie = movie(128, 6);
    Jvm.gestalt("macro", MACROS.resolve("track.ijm"), movie)
        .succeeded("Tracks: 2", "Most novel: track");
    Jvm.macro(
            folder,
            """
            open("%s");
            source = getImageID();
            makeRectangle(1, 1, 5, 5);
            Overlay.addSelection();
            run("Select None");
            for (i = 0; i < 2; i++) {
              run("Gestalt Track", "axis=time");
              selectImage(source);
            }
            print("ROIs: " + Overlay.size);
            """
                .formatted(movie.toString().replace('\\', '/')))
        .succeeded("ROIs: 11");
  }

  @Test
  void aMovieLargerThanTheHeapIsTracked() {
    Jvm.gestalt(
            List.of("-Xmx64m"),
            "track",
            movie(512, 200),
            "axis=time",
            "--out",
            folder.resolve("out"))
        .succeeded("2 found");
    assertEquals(400, new Saved(folder.resolve("out"), "image").rows().size());
  }
}
