package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Tracer;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.Layer;
import ij.ImagePlus;
import ij.gui.ImageRoi;
import ij.gui.Overlay;
import ij.process.FloatProcessor;
import java.awt.EventQueue;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows a command's result for the current plane over the image, and takes it away again. */
final class Preview implements AutoCloseable {
  private final ImagePlus image;
  private final Consumer<String> status;
  private final @Nullable Overlay original;
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private @Nullable Future<?> running;

  /** Counts requests, so that the result of an outdated one is dropped. */
  private int request;

  Preview(ImagePlus image, Consumer<String> status) {
    this.image = image;
    this.status = status;
    original = image.getOverlay();
  }

  /** Starts on a command in place of any earlier one; null shows nothing. */
  synchronized void show(@Nullable LayerCommand command) {
    int own = ++request;
    if (running != null) {
      running.cancel(true);
    }
    if (command == null) {
      image.setOverlay(original);
    } else {
      status.accept("Working...");
      running = worker.submit(() -> compute(command, own));
    }
  }

  @Override
  public void close() {
    show(null);
    worker.shutdown();
  }

  private void compute(LayerCommand command, int own) {
    try {
      Hyperstack whole = command.input(image);
      Hyperstack input = command instanceof PlaneByPlane ? whole.planeByPlane() : whole;
      Layout layout = input.layout();
      int plane = (image.getT() - 1) * image.getNSlices() + image.getZ() - 1;
      int slice = plane % layout.slices();
      int frame = layout.frameAt(slice, plane / layout.slices());
      boolean alone = command.worksOnOneFrame();
      Outputs outputs =
          command.compute(
              alone ? input.onlyFrame(frame) : input, image, OutputFolder.idOf(image.getTitle()));
      Layer layer = outputs.layers().values().iterator().next();
      int level = layer.isLabels() ? layer.levels().size() / 2 : 0;
      Optional<Drawing> lines = outputs.drawing().filter(Drawing::isResult);
      Overlay drawn =
          lines.isPresent()
              ? draw(lines.get())
              : draw(nearestPlane(layer, level, alone ? 0 : frame, slice), layer.isLabels());
      String count = outputs.facts().get("Count");
      publish(own, drawn, (count == null ? "" : count + " found. ") + outputs.notes());
    } catch (InputException e) {
      publish(own, original, Objects.requireNonNull(e.getMessage()));
    } catch (OutOfMemoryError e) {
      publish(own, original, "There is too little memory for a preview.");
    }
  }

  /** A result may have fewer planes than its image. */
  private static Field nearestPlane(Layer layer, int level, int frame, int slice) {
    Layout own = layer.layout();
    return layer.plane(level, Math.min(frame, own.frames() - 1), Math.min(slice, own.depth() - 1));
  }

  private Overlay usersOwn() {
    return original == null ? new Overlay() : Outlines.withoutOwn(original);
  }

  private Overlay draw(Drawing lines) {
    Overlay overlay = usersOwn();
    lines.forEach(image, overlay::add);
    return overlay;
  }

  private Overlay draw(Field plane, boolean isLabels) {
    Overlay overlay = usersOwn();
    Grid grid = plane.grid();
    if (isLabels) {
      int[] labels = new int[grid.size()];
      Arrays.setAll(labels, i -> (int) plane.values()[i]);
      Shapes shapes = Shapes.of(Labels.of(grid, labels));
      for (int shape = 0; shape < shapes.count(); shape++) {
        Tracer.outlines(shapes, shape)
            .values()
            .forEach(outlines -> overlay.add(Outlines.roi(outlines)));
      }
    } else {
      overlay.add(
          new ImageRoi(
              0,
              0,
              new FloatProcessor(grid.width(), grid.height(), plane.values()).convertToByte(true)));
    }
    return overlay;
  }

  private void publish(int own, @Nullable Overlay overlay, String text) {
    // On the event thread, where requests come from, so that neither waits for the other's locks.
    EventQueue.invokeLater(
        () -> {
          synchronized (this) {
            if (own == request) {
              image.setOverlay(overlay);
              status.accept(text);
            }
          }
        });
  }
}
