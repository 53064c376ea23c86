package fiji.plugin.gestalt.segment;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.evaluation.LabelMap;
import fiji.plugin.gestalt.evaluation.ObjectScore;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.planted.NucleiField;
import fiji.plugin.gestalt.testing.TestImages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each floor lies a little under what Segment reaches, so that a change for the worse fails. */
class LeastScoresTest {
  private static final int SEEDS = 6;

  private static void assertAtLeast(double least, double score) {

    assertTrue(score >= least, score + " is under " + least);
  }

  @ParameterizedTest
  @CsvSource({"6, 0.2, 0.85", "10, 0.7, 0.68", "16, 0.5, 0.635"})
  void drawnNuclei(double radius, double clumped, double least) {
    List<ObjectScore> scores = new ArrayList<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      NucleiField field = NucleiField.of(radius, clumped, seed);
      scores.add(
          ObjectScore.ofObjects(
              field.truth(), LabelMap.of(SegmentOp.segment(field.image().img()))));
    }
    assertAtLeast(least, ObjectScore.pooled(scores).ap(0.5));
  }

  @Test
  void realNuclei() {
    Path set = TestImages.FOLDER.resolve("nuclei");
    Hyperstack image = Inputs.of(ImageFiles.open(set.resolve("images/dsb.png")), Inputs.Axis.AUTO);
    ObjectScore score =
        ObjectScore.ofObjects(
            LabelMap.read(set.resolve("truth/dsb.gt.png")),
            LabelMap.of(SegmentOp.segment(image, SegmentOptions.DEFAULTS).labels().toLabels()));
    assertAtLeast(0.85, score.ap(0.5));
    assertAtLeast(0.55, score.meanAp());
  }
}
