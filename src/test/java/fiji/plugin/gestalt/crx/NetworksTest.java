package fiji.plugin.gestalt.crx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule between layers and between networks. */
class NetworksTest {
  private static final NeuronLattice PROTOTYPE = new NeuronLattice(10, 10);

  private static Wiring wiring(boolean wiggle, boolean returns) {
    return new Wiring(10, 750, wiggle, returns, 1);
  }

  private static long[] all(boolean active) {
    return PROTOTYPE.above(new float[100], active ? -1 : 1);
  }

  private static double mean(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).average().orElseThrow();
  }

  private static float[] pattern(Random random) {
    float[] values = new float[100];
    random.ints(30, 0, 100).forEach(i -> values[i] = 1);
    return values;
  }

  private static Input noisy(float[] pattern, double noise, Random random) {
    float[] values = pattern.clone();
    for (int i = 0; i < values.length; i++) {
      values[i] += (float) (noise * random.nextGaussian());
    }
    return new Input(List.of(LayerSignal.of(PROTOTYPE, values, 10)));
  }

  @Test
  void aLayerGetsOnlyWhatTheOneBeforePassedUnlessItComesByWiggle() {
    LearningRates rates = new LearningRates(0.1f, 0.1f, 0.1f, 0.1f);
    Network gated = new Network(PROTOTYPE, 10, rates, new SplittableRandom(1));
    Network second = new Network(PROTOTYPE, 10, rates, new SplittableRandom(1));
    for (int i = 0; i < 12; i++) {
      gated.take(LayerSignal.full(all(true), 10));
      second.takeByWiggle(LayerSignal.full(all(true), 10));
    }
    assertArrayEquals(all(false), gated.layer(9).clustered());
    assertTrue(mean(second.pattern().values(PROTOTYPE)) > 0.8);
    assertEquals(0.3, mean(gated.pattern().values(PROTOTYPE)), 0.15);
  }

  @Test
  void matchIsTheSumOfMinimaOverTheSumOfMaxima() {
    Random random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      LayerSignal a = noisy(pattern(random), 0.3, random).poses().get(0);
      LayerSignal b = noisy(pattern(random), 0.3, random).poses().get(0);
      float[] first = a.values(PROTOTYPE);
      float[] second = b.values(PROTOTYPE);
      double most = IntStream.range(0, 100).mapToDouble(i -> Math.max(first[i], second[i])).sum();
      double least = IntStream.range(0, 100).mapToDouble(i -> Math.min(first[i], second[i])).sum();
      assertEquals(least / most, a.match(b), 1e-6);
    }
  }

  private static double truthAfter(Wiring wiring, int present, int absent) {
    Persistence networks = new Persistence(PROTOTYPE, wiring, 20);
    for (int t = 0; t < 60 + 40 * (present + absent); t++) {
      networks.take(all(t < 60 || (t - 60) % (present + absent) < present));
    }
    return mean(networks.truth());
  }

  @Test
  void anOutputSeenThreeTimesReturnsAndBridgesOneMiss() {
    assertEquals(1, truthAfter(wiring(false, true), 3, 1), 0.001);
    assertEquals(0, truthAfter(wiring(false, false), 3, 1), 0.1);
    assertEquals(0, truthAfter(wiring(false, true), 2, 1), 0.1);
    assertEquals(0, truthAfter(wiring(true, true), 0, 1));
  }

  @Test
  void theGatesOfAnyFrameComeBackInAnyOrder() {
    Random random = new Random(1);
    OpenNeurons openNeurons = new OpenNeurons(PROTOTYPE);
    List<float[]> frames = Stream.generate(() -> pattern(random)).limit(20).toList();
    frames.forEach(frame -> openNeurons.add(PROTOTYPE.above(frame, 0)));
    random
        .ints(50, 0, 20)
        .forEach(frame -> assertArrayEquals(frames.get(frame), openNeurons.at(frame)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"100 40 10 4 2 1 1 1", "4 4 4 1 1", "150", "9 9 9 9 9 9 9 9 9 9 9 9 9 9 9"})
  void whatComesThreeTimesIsAClusterAndTheRestIsNone(String counts) {
    Random random = new Random(2);
    List<Input> inputs = new ArrayList<>();
    IntStream.Builder expected = IntStream.builder();
    int cluster = 0;
    for (int count : Arrays.stream(counts.split(" ")).mapToInt(Integer::parseInt).toArray()) {
      float[] pattern = pattern(random);
      cluster++;
      for (int i = 0; i < count; i++) {
        inputs.add(noisy(pattern, 0.1, random));
        expected.add(count < 3 ? 0 : cluster);
      }
    }
    assertArrayEquals(
        expected.build().toArray(), Recurrence.of(inputs, PROTOTYPE, Wiring.DEFAULTS).clusters());
  }

  /** Two patterns, each of which varies so much that one network cannot hold it. */
  private static List<Input> varied() {
    Random random = new Random(3);
    List<Input> inputs = new ArrayList<>();
    for (int kind = 0; kind < 2; kind++) {
      float[] pattern = pattern(random);
      int[] free = random.ints(0, 100).distinct().limit(8).toArray();
      for (int i = 0; i < 150; i++) {
        float[] values = pattern.clone();
        Arrays.stream(free).forEach(neuron -> values[neuron] = random.nextInt(2));
        inputs.add(noisy(values, 0, random));
      }
    }
    return inputs;
  }

  @Test
  void theWiggleConnectionMergesNetworksAndThePrototypeIsWhatTheyShare() {
    Recurrence merged = Recurrence.of(varied(), PROTOTYPE, wiring(true, true));
    assertArrayEquals(IntStream.range(0, 300).map(i -> 1 + i / 150).toArray(), merged.clusters());
    assertTrue(
        LayerSignal.of(PROTOTYPE, merged.prototypes().get(0).values(), 10)
                .match(LayerSignal.of(PROTOTYPE, pattern(new Random(3)), 10))
            > 0.8);
    assertTrue(Recurrence.of(varied(), PROTOTYPE, wiring(false, true)).prototypes().size() > 10);
  }

  @Test
  void onlyOutputsSeenThreeTimesComeThroughTheLoop() {
    Random random = new Random(4);
    List<Input> inputs = new ArrayList<>(Collections.nCopies(3, noisy(pattern(random), 0, random)));
    inputs.addAll(Collections.nCopies(2, noisy(pattern(random), 0, random)));
    List<LayerSignal> kept = FirstNetworks.learn(inputs, PROTOTYPE, wiring(true, true), 0.3);
    assertEquals(List.of(0.0, 0.0, 0.0), kept.stream().map(inputs.get(0)::miss).toList());
    assertEquals(6, FirstNetworks.learn(inputs, PROTOTYPE, wiring(true, false), 0.3).size());
  }
}
