package fiji.plugin.gestalt.crx;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A square of one layer at one time. Places are in steps of the lattice, from the square's corner.
 *
 * @param frame from 0
 * @param active 1 for each active chained neuron, row after row
 */
public record LayerView(
    int frame,
    NeuronLattice shown,
    float[] active,
    List<Place> free,
    List<Leaf> leaves,
    List<Cluster> clusters) {
  /** The chained neurons along a side. More would be too small to see. */
  private static final int SIDE = 16;

  /** Of a random neuron. */
  public record Place(float x, float y) {}

  /** Of a quadtree. */
  public record Leaf(float left, float top, float side) {}

  /** Random neurons that are fixed at a chained one. */
  public record Cluster(float x, float y, int neurons, float hold) {}

  /** Where a square lies in its lattice. */
  public record Window(NeuronLattice lattice, int left, int top) {
    /** The square that is nearest to half active. */
    public static Window liveliest(NeuronLattice lattice, long[] active) {
      Window best = new Window(lattice, 0, 0);
      double most = 0;
      for (int top = 0; top == 0 || top + SIDE <= lattice.height(); top += SIDE / 2) {
        for (int left = 0; left == 0 || left + SIDE <= lattice.width(); left += SIDE / 2) {
          Window window = new Window(lattice, left, top);
          double count = 0;
          for (float value : window.values(active)) {
            count += value;
          }
          if (count * (SIDE * SIDE - count) > most) {
            most = count * (SIDE * SIDE - count);
            best = window;
          }
        }
      }
      return best;
    }

    private NeuronLattice shown() {
      return new NeuronLattice(Math.min(SIDE, lattice.width()), Math.min(SIDE, lattice.height()));
    }

    private float[] values(long[] active) {
      NeuronLattice shown = shown();
      float[] values = new float[shown.width() * shown.height()];
      for (int i = 0; i < values.length; i++) {
        int neuron = lattice.neuron(left + i % shown.width(), top + i / shown.width());
        values[i] = NeuronLattice.has(active, neuron) ? 1 : 0;
      }
      return values;
    }
  }

  /** Looks at a layer, from 0, and does not disturb it. */
  public static LayerView of(
      Persistence networks, int index, Window window, int frame, long[] active) {
    NeuronLayer layer = networks.layer(index);
    LayerView view =
        new LayerView(
            frame,
            window.shown(),
            window.values(active),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    SplittableRandom places = new SplittableRandom(frame);
    for (int y = 0; y < view.shown.height(); y += NeuronLattice.BLOCK_SIDE) {
      for (int x = 0; x < view.shown.width(); x += NeuronLattice.BLOCK_SIDE) {
        int first = window.lattice.neuron(window.left + x, window.top + y);
        view.addBlock(layer, first, layer.neurons(first / NeuronLattice.PER_BLOCK, places), x, y);
      }
    }
    return view;
  }

  private void addBlock(NeuronLayer layer, int first, RandomNeurons neurons, int x, int y) {
    for (int rest = neurons.free(); rest != 0; rest &= rest - 1) {
      int neuron = Integer.numberOfTrailingZeros(rest);
      free.add(new Place(x + neurons.x(neuron), y + neurons.y(neuron)));
    }
    neurons.forEachLeaf((left, top, side, points) -> leaves.add(new Leaf(x + left, y + top, side)));
    for (int i = 0; i < NeuronLattice.PER_BLOCK; i++) {
      if (layer.fixed(first + i) > 0) {
        clusters.add(
            new Cluster(
                x + NeuronLattice.placeInBlock(i, 0),
                y + NeuronLattice.placeInBlock(i, 1),
                layer.fixed(first + i),
                layer.hold(first + i)));
      }
    }
  }
}
