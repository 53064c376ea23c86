package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.blob.Components;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Leads the frames of an image through CrX's networks, and keeps none of them. */
public final class FrameStream {
  private static final double BYTES_PER_PIXEL = 32;

  /** For each layer of both networks, with room for the blocks that are in motion. */
  private static final double BYTES_PER_NEURON = 12;

  /** The default memory as a share of the frames: short enough to follow a change half way. */
  private static final double MEMORY_SHARE = 0.3;

  /** In a handful of images, each should count. */
  private static final int LEAST_MEMORY = 8;

  /**
   * The memories that are played backwards first, so that the first frame meets formed networks.
   */
  private static final double LEAD_IN = 1.5;

  /** The side of the lattice on which frames are compared. More tells finer differences apart. */
  private static final int RECURRING_SIDE = 32;

  private static final int POLARITY_SAMPLES = 9;
  private static final int MOST_VIEWS = 200;

  private final Frames image;
  private final Frames silent;
  private final Settings options;
  private final int frames;
  private final Grid grid;
  private final Grid chained;
  private final NeuronLattice lattice;

  /**
   * How frames are read. Each number may be 0, for all channels, to suit the job, or for no view.
   *
   * @param dark whether things are darker than their ground; empty to find that out
   */
  public record Settings(
      int channel, Optional<Boolean> dark, Wiring wiring, int lattice, double memory, int view) {}

  /**
   * What the networks hold at the end.
   *
   * @param structures the connected areas where the truth is above a half
   */
  public record Result(
      Field truth,
      Labels structures,
      OpenNeurons open,
      Recurrence recurrence,
      List<LayerView> views,
      boolean dark,
      double memory) {}

  public FrameStream(Frames image, Settings options) {
    this.image = image;
    this.options = options;
    silent = image.silent();
    frames = image.layout().frames();
    if (frames < 2) {
      throw new InputException(
          "There is one frame, and nothing can persist or recur in that. Give a stack or a movie, or cluster the objects with inputs=objects.");
    }

    image.requireChannel(options.channel());
    grid = image.layout().grid().inPixels();
    chained = options.lattice() == 0 ? grid : coarser(options.lattice());
    image.requireMemory(
        BYTES_PER_PIXEL
            + BYTES_PER_NEURON * options.wiring().layers() * chained.size() / grid.size());
    lattice = new NeuronLattice(chained.width(), chained.rows());
  }

  /** One channel, from 1, or the sum of all for 0. */
  static Digitized digitized(Frame frame, int channel) {
    Pixels sum =
        frame.selectedOrAll(channel).stream()
            .reduce((a, b) -> a.with(b, RowJoin.PLUS))
            .orElseThrow();
    Field field = Field.copyOf(sum);
    return Digitized.inPlace(field, sum.mayHaveGaps(), Noise.of(field));
  }

  public Result run() {
    boolean dark = isDark();
    double memory =
        options.memory() > 0
            ? options.memory()
            : Math.min(
                Persistence.MOST_MEMORY,
                Math.max(MEMORY_SHARE * frames, Math.min(frames, LEAST_MEMORY)));
    Persistence networks = new Persistence(lattice, options.wiring(), memory);
    for (int index = (int) Math.min(frames, LEAD_IN * memory) - 1; index >= 0; index--) {
      networks.take(active(networks, read(silent, index, dark)));
    }
    Grid small =
        coarser(
            options.lattice() == 0
                ? RECURRING_SIDE
                : Math.min(options.lattice(), Recurrence.MOST_SIDE));
    NeuronLattice compared = new NeuronLattice(small.width(), small.height());
    List<Input> inputs = new ArrayList<>();
    List<LayerView> views = new ArrayList<>();
    OpenNeurons openNeurons = new OpenNeurons(lattice);
    LayerView.Window window = null;
    for (int index = 0; index < frames; index++) {
      Digitized frame = read(image, index, dark);
      inputs.add(
          new Input(
              List.of(
                  LayerSignal.of(
                      compared, Scaling.values(frame, small), options.wiring().layers()))));
      long[] active = active(networks, frame);
      openNeurons.add(networks.take(active));
      if (options.view() > 0 && index % ((frames - 1) / MOST_VIEWS + 1) == 0) {
        window = window == null ? LayerView.Window.liveliest(lattice, active) : window;
        views.add(LayerView.of(networks, options.view() - 1, window, index, active));
      }
    }
    Recurrence recurrence = Recurrence.of(inputs, compared, options.wiring());

    Field truth = Field.copyOf(enlarged(networks.truth()));
    return new Result(
        truth,
        Components.of(Labels.positive(truth.scaled(1, -0.5f)), 1),
        openNeurons,
        recurrence,
        views,
        dark,
        memory);
  }

  private boolean isDark() {
    int samples = Math.min(POLARITY_SAMPLES, frames);
    return options
        .dark()
        .orElseGet(
            () ->
                Scaling.isDark(
                    i -> read(silent, (int) ((long) i * frames / samples), false), samples));
  }

  private Digitized read(Frames source, int index, boolean dark) {
    Digitized frame = digitized(source.frame(index), options.channel());
    if (dark) {
      frame.invert();
    }
    return frame;
  }

  private long[] active(Persistence networks, Digitized frame) {
    Field activity = Scaling.activity(frame);
    return networks.active(
        (chained.sameSize(grid) ? activity : Resampling.shrink(activity, chained)).values());
  }

  /** The grid of whole blocks that has at most so many along a side. Slices stay apart. */
  private Grid coarser(int side) {
    int blockX = (grid.width() + side - 1) / side;
    int blockY = (grid.height() + side - 1) / side;
    return new Grid(
        (grid.width() + blockX - 1) / blockX,
        (grid.height() + blockY - 1) / blockY,
        grid.depth(),
        blockX * grid.pixelWidth(),
        blockY * grid.pixelHeight(),
        grid.pixelDepth());
  }

  private Pixels enlarged(float[] ofNeurons) {
    return Resampling.enlarge(new Field(chained, ofNeurons), grid).on(image.layout().grid());
  }

  /**
   * A channel of a frame where its neurons were open, or else where they were shut; 0 elsewhere.
   */
  public Pixels masked(OpenNeurons openNeurons, boolean open, int channel, int frame) {
    RowJoin mask =
        (into, gaps) -> {
          for (int x = 0; x < into.length; x++) {
            into[x] = (gaps[x] > 0.5f) == open ? into[x] : 0;
          }
        };
    return silent
        .frame(frame)
        .channels()
        .get(channel)
        .values()
        .with(enlarged(openNeurons.at(frame)), mask);
  }
}
