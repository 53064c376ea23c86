package fiji.plugin.gestalt.crx;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The neurons that were open at each frame. Only the changes are kept, and those are few. */
public final class OpenNeurons {
  private final NeuronLattice lattice;
  private final List<int[]> changes = new ArrayList<>();
  private final long[] open;

  /** The number of frames whose changes {@link #open} has. */
  private int applied;

  public OpenNeurons(NeuronLattice lattice) {
    this.lattice = lattice;
    open = new long[lattice.words()];
  }

  public synchronized void add(long[] next) {
    goTo(changes.size());
    IntStream.Builder changed = IntStream.builder();
    for (int word = 0; word < open.length; word++) {
      for (long bits = open[word] ^ next[word]; bits != 0; bits &= bits - 1) {
        changed.add(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
      }
    }
    changes.add(changed.build().toArray());
  }

  /** 1 for the open neurons and 0 for the others, row after row. */
  public synchronized float[] at(int frame) {
    goTo(frame + 1);
    return lattice.values(neuron -> NeuronLattice.has(open, neuron) ? 1 : 0);
  }

  private void goTo(int frames) {
    while (applied != frames) {
      for (int neuron : changes.get(applied < frames ? applied++ : --applied)) {
        open[neuron >> 6] ^= 1L << neuron;
      }
    }
  }
}
