package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.ops.Layer;
import ij.VirtualStack;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import ij.process.ShortProcessor;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A layer as a stack whose planes are made when they are read. */
final class LayerStack extends VirtualStack {
  private static final int MOST_SHORT_LABEL = 0xffff;

  private final Layer layer;

  /** The pixels of each level of the frame that was read last. */
  private final Map<Integer, Pixels> levels = new HashMap<>();

  private int frameOfLevels = -1;

  LayerStack(Layer layer) {
    super(layer.layout().width(), layer.layout().height());
    LayerImages.requireIds(layer.highestLabel());
    this.layer = layer;
    setBitDepth(layer.isLabels() && layer.highestLabel() <= MOST_SHORT_LABEL ? 16 : 32);
    if (layer.isLabels()) {
      setColorModel(LabelColours.lut());
    }
  }

  @Override
  public int getSize() {
    return layer.levels().size() * layer.layout().slices() * layer.layout().times();
  }

  @Override
  public int size() {
    return getSize();
  }

  @Override
  public @Nullable String getSliceLabel(int number) {
    return layer.levels().size() > 1 || !layer.isLabels()
        ? layer.levels().get((number - 1) % layer.levels().size())
        : null;
  }

  @Override
  public synchronized ImageProcessor getProcessor(int number) {
    Layout layout = layer.layout();
    int plane = (number - 1) / layer.levels().size();
    int slice = plane % layout.slices();
    int frame = layout.frameAt(slice, plane / layout.slices());
    if (frame != frameOfLevels || layout.depth() == 1) {
      levels.clear();
      frameOfLevels = frame;
    }
    Pixels pixels =
        levels.computeIfAbsent(
            (number - 1) % layer.levels().size(), level -> layer.pixels(level, frame));
    float[] values = Field.copyOf(pixels.plane(slice - layout.firstSliceOf(frame))).values();
    if (getBitDepth() == 32) {
      return new FloatProcessor(layout.width(), layout.height(), values, getColorModel());
    }
    short[] labels = new short[values.length];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = (short) (int) values[i];
    }
    return new ShortProcessor(layout.width(), layout.height(), labels, getColorModel());
  }
}
