package fiji.plugin.gestalt.crx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each rule of one layer. */
class NeuronLayerTest {
  private static final NeuronLattice PROTOTYPE = new NeuronLattice(10, 10);
  private static final LearningRates SLOW = new LearningRates(0.1f, 0.1f, 0.1f, 0.25f);
  private static final int NEURON = PROTOTYPE.neuron(4, 4);

  private final SplittableRandom random = new SplittableRandom(1);
  private final NeuronLayer layer = new NeuronLayer(PROTOTYPE, SLOW, random);

  private static long[] only(int... neurons) {
    long[] bits = new long[PROTOTYPE.words()];
    Arrays.stream(neurons).forEach(neuron -> bits[neuron >> 6] |= 1L << neuron);
    return bits;
  }

  /** Whether the last of so many inputs was passed. */
  private boolean take(int times, int... neurons) {
    long[] active = only();
    for (int i = 0; i < times; i++) {
      active = only(neurons);
      layer.take(active);
    }
    return NeuronLattice.has(active, NEURON);
  }

  private int neuronsOfBlock(int block) {
    return Integer.bitCount(layer.neurons(block, random).free())
        + IntStream.range(0, 4).map(i -> layer.fixed(4 * block + i)).sum();
  }

  private static double meanDistance(RandomNeurons neurons, int chained) {
    return IntStream.range(0, RandomNeurons.PER_BLOCK)
        .mapToDouble(
            i ->
                Math.hypot(
                    neurons.x(i) - NeuronLattice.placeInBlock(chained, 0),
                    neurons.y(i) - NeuronLattice.placeInBlock(chained, 1)))
        .average()
        .orElseThrow();
  }

  @Test
  void fiveHundredRandomNeuronsStayInTheirBlocksWhateverComes() {
    for (int i = 0; i < 300; i++) {
      take(1, random.ints(30, 0, 100).toArray());
      assertArrayEquals(
          IntStream.generate(() -> 20).limit(25).toArray(),
          IntStream.range(0, PROTOTYPE.blocks()).map(this::neuronsOfBlock).toArray());
    }
  }

  @Test
  void randomNeuronsWanderAndNeverLeave() {
    RandomNeurons neurons = new RandomNeurons(RandomNeurons.PER_BLOCK, 0, random);
    for (int move = 0; move < 200; move++) {
      float before = neurons.x(0);
      neurons.wander(0.7f, move, random);
      assertNotEquals(before, neurons.x(0));
      for (int i = 0; i < RandomNeurons.PER_BLOCK; i++) {
        assertTrue(
            Math.min(neurons.x(i), neurons.y(i)) >= 0 && Math.max(neurons.x(i), neurons.y(i)) <= 2);
      }
    }
  }

  @Test
  void anActiveNeuronAttracts() {
    RandomNeurons neurons = new RandomNeurons(RandomNeurons.PER_BLOCK, 0, random);
    double before = meanDistance(neurons, 3);
    neurons.attract(1 << 3, 0.1f);
    assertEquals(before - 0.1, meanDistance(neurons, 3), 0.01);
  }

  @Test
  void onlyAnActiveNeuronGetsAClusterAndOnlyThenPassesItsValue() {
    assertFalse(take(1, NEURON));
    assertTrue(take(15, NEURON));
    assertArrayEquals(only(NEURON), layer.clustered());
    assertFalse(take(1));
  }

  @Test
  void aClusterHasThreeToFiveNeuronsAndKeepsThem() {
    int[] all = IntStream.range(0, 100).toArray();
    take(30, all);
    int[] fixed = Arrays.stream(all).map(layer::fixed).toArray();
    assertTrue(Arrays.stream(fixed).allMatch(count -> count >= 3 && count <= 5));
    take(30, all);
    assertArrayEquals(fixed, Arrays.stream(all).map(layer::fixed).toArray());
  }

  @Test
  void aClusterThatIsNotRenewedDisperses() {
    take(30, NEURON);
    take(3);
    assertEquals(0.25, layer.hold(NEURON), 0.001);
    take(1);
    assertArrayEquals(only(), layer.clustered());
    assertEquals(20, Integer.bitCount(layer.neurons(NEURON / 4, random).free()));
  }

  @Test
  void theQuadtreeSplitsJustUntilALeafHoldsFive() {
    for (int trial = 0; trial < 100; trial++) {
      RandomNeurons neurons = new RandomNeurons(RandomNeurons.PER_BLOCK, 0, random);
      double[] area = {0};
      neurons.forEachLeaf(
          (left, top, side, points) -> {
            assertEquals(inside(neurons, left, top, side), points);
            assertTrue(Integer.bitCount(points) <= 5);
            float parent = 2 * side;
            assertTrue(
                Integer.bitCount(inside(neurons, left - left % parent, top - top % parent, parent))
                    > 5);
            area[0] += side * side;
          });
      assertEquals(4, area[0], 1e-6);
    }
  }

  private static int inside(RandomNeurons neurons, float left, float top, float side) {
    return IntStream.range(0, RandomNeurons.PER_BLOCK)
        .filter(i -> neurons.x(i) > left && neurons.x(i) <= left + side)
        .filter(i -> neurons.y(i) > top && neurons.y(i) <= top + side)
        .map(i -> 1 << i)
        .sum();
  }

  @Test
  void onlyNeuronsOfOneLeafAreFixedTogether() {
    int fixedOnes = 0;
    for (int trial = 0; trial < 200; trial++) {
      RandomNeurons neurons = new RandomNeurons(RandomNeurons.PER_BLOCK, 0, random);
      neurons.attract(1, 0.5f);
      List<Integer> leaves = new ArrayList<>();
      neurons.forEachLeaf((left, top, side, points) -> leaves.add(points));
      fixedOnes += neurons.fix(0);
      int taken = ~neurons.free() & (1 << RandomNeurons.PER_BLOCK) - 1;
      assertTrue(leaves.stream().anyMatch(leaf -> (leaf & taken) == taken));
    }
    assertTrue(fixedOnes > 300);
  }
}
