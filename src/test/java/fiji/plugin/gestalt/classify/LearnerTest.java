package fiji.plugin.gestalt.classify;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.planted.Tissue;
import fiji.plugin.gestalt.planted.TissueScores;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnerTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void theFastNamingIsWhatTheMachinesGive(int seed) {
    Random random = new Random(seed);
    Features objects = new Features(700);
    for (int feature = 0; feature < 9; feature++) {
      float[] values = objects.add("F" + feature, Aspect.SIZE, 0.1);
      for (int i = 0; i < values.length; i++) {
        values[i] = random.nextInt(30) == 0 ? Float.NaN : (float) (random.nextGaussian() + i % 3);
      }
    }
    List<Learner.LabelledObject> taughtObjects =
        IntStream.range(0, 12)
            .mapToObj(i -> new Learner.LabelledObject(i, "e" + i, "c" + i % 3))
            .toList();
    Naming naming = Learner.learn(objects, taughtObjects, "pixel", null);
    Classifier classifier = naming.classifier();
    List<IfThenMachine> machines = classifier.classes().stream().map(classifier::machine).toList();
    for (int object = taughtObjects.size(); object < objects.count(); object++) {
      Superposition input =
          classifier.superposition(Classifier.row(classifier.columns(objects), object));
      double[] similar =
          machines.stream().mapToDouble(own -> own.similarity(input)).sorted().toArray();
      IfThenMachine best = machines.get(naming.best()[object]);
      assertEquals(similar[2], best.similarity(input), 1e-5);
      assertEquals(similar[2], naming.similarity()[object], 1e-5);
      assertEquals(similar[2] - similar[1], naming.margin(object), 1e-5);
      assertEquals(
          new Machines(machines).next(input).weight(best.name()) > 0, naming.fires(object));
    }
    assertArrayEquals(new int[] {0, 0, 0, 1, 1, 1}, Arrays.copyOf(naming.nearest(), 6));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PLAIN")
  void oneRespectIsEnoughToTellKindsAndToFindMoreLikeOne(Tissue kind) {
    assertTrue(TissueScores.accuracy(1, new int[] {1, 1}, Tissue.PLAIN, kind) > 0.95);
    assertTrue(TissueScores.accuracy(1, new int[] {0, 1}, Tissue.PLAIN, kind) > 0.95);
  }

  @Test
  void aKindWithoutAnExampleIsUnknown() {
    assertTrue(
        TissueScores.accuracy(2, new int[] {4, 4, 0}, Tissue.PLAIN, Tissue.LARGE, Tissue.RING)
            > 0.95);
  }

  @Test
  void momentsJoinAsIfTakenAtOnce() {
    Coding joined =
        Coding.of(new Features.Column("F", Aspect.SIZE, 1, new float[] {1, 2, Float.NaN}))
            .joined(new float[] {3, 4, 5});
    assertEquals(5, joined.objects());
    assertEquals(3, joined.mean(), 1e-9);
    assertEquals(Math.sqrt(2), joined.deviation(), 1e-9);
  }

  @Test
  void thePartsOfARingAreFoundWhicheverWayIsUp() {
    Scene.Formula ring =
        (x, y, z) ->
            Math.hypot(x - 30, y - 28) > 20 ? 0 : Math.hypot(x - 35, y - 28) > 10 ? 90 : 30;
    Features upright = described(ring);
    assertEquals(0.25, value(upright, "DarkShare"), 0.01);
    assertEquals(0.25, value(upright, "DarkOffset"), 0.01);
    assertEquals(1, value(upright, "DarkCompact"), 0.01);
    Features turned = described((x, y, z) -> ring.at(y, 63 - x, z));
    for (Features.Column column : upright.columns()) {
      assertEquals(column.values()[0], value(turned, column.name()), 1e-4, column.name());
    }
  }

  private static float value(Features features, String name) {
    return features.column(name).orElseThrow().values()[0];
  }

  private static Features described(Scene.Formula object) {
    Frame frame = Hyperstack.of(new Scene(64, 64, 1, 0).add(object).img()).frame(0);
    Shapes shapes = Shapes.of(Labels.positive(frame.selected(0)));
    return Describer.describe(frame, shapes, Measurer.measure(shapes, frame));
  }
}
