package fiji.plugin.gestalt.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.stats.Quantile;
import fiji.plugin.gestalt.testing.RandomLabels;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.imglib2.img.array.ArrayImgs;
import org.junit.jupiter.api.Test;

class FiltersTest {
  private static Field randomField(Grid grid, Random random) {
    Field field = new Field(grid);
    for (int i = 0; i < grid.size(); i++) {
      field.values()[i] = random.nextInt(100);
    }
    return field;
  }

  @Test
  void byDefaultTheCallerWorksBesideThePool() {
    // Each job waits for the other, so one thread alone would give up.
    CountDownLatch started = new CountDownLatch(2);
    Runnable job =
        () -> {
          started.countDown();
          assertTrue(assertDoesNotThrow(() -> started.await(1, TimeUnit.MINUTES)));
        };
    Workers.sideBySide(job, job);
  }

  @Test
  void distancesEqualThoseOfAFullSearch() {
    Random random = new Random(1);
    for (int trial = 0; trial < 60; trial++) {
      Grid grid = RandomLabels.grid(random);
      int[] mask =
          Arrays.stream(RandomLabels.classes(grid, 12, random)).map(c -> Math.min(1, c)).toArray();
      mask[random.nextInt(mask.length)] = 0;
      int[] outside = IntStream.range(0, mask.length).filter(i -> mask[i] == 0).toArray();
      float limit = trial % 2 == 0 ? 1000 : 2.5f;
      float[] found = Distances.inside(Labels.of(grid, mask), limit).values();
      for (int i = 0; i < mask.length; i++) {
        int pixel = i;
        double nearest =
            Arrays.stream(outside)
                .mapToDouble(other -> distance(grid, pixel, other))
                .min()
                .orElseThrow();
        assertEquals(Math.min(limit, nearest), found[i], 1e-4);
      }
    }
  }

  private static double distance(Grid grid, int first, int second) {
    int[] a = RandomLabels.position(grid, first);
    int[] b = RandomLabels.position(grid, second);
    return Math.sqrt(
        IntStream.range(0, 3)
            .mapToDouble(axis -> Math.pow((a[axis] - b[axis]) * grid.spacing(axis), 2))
            .sum());
  }

  @Test
  void theGreatestInABoxEqualsThatOfAFullSearch() {
    Random random = new Random(2);
    for (int trial = 0; trial < 30; trial++) {
      Grid grid = RandomLabels.grid(random);
      Field field = randomField(grid, random);
      float[] found = Field.copyOf(Neighbourhood.most(field, 2)).values();
      for (int i = 0; i < found.length; i++) {
        float most = 0;
        for (int k = 0; k < 125; k++) {
          int[] step = {k % 5 - 2, k / 5 % 5 - 2, k / 25 - 2};
          int other = RandomLabels.neighbour(grid, i, step[0], step[1], step[2]);
          boolean near =
              IntStream.range(0, 3).allMatch(axis -> Math.abs(step[axis]) <= grid.steps(axis, 2));
          most = other >= 0 && near ? Math.max(most, field.values()[other]) : most;
        }
        assertEquals(most, found[i]);
      }
    }
  }

  @Test
  void aGaussianKeepsTheMeanAndScalesNoiseAsItSays() {
    Field noise = new Scene(200, 200, 9, 0).noise(1, 3).field();
    Field smooth = Field.copyOf(Neighbourhood.gaussian(noise, 0.8));
    assertEquals(noise.mean(), smooth.mean(), 1e-5);
    Field middle = Field.copyOf(smooth.plane(4));
    double spread = Math.sqrt(Field.copyOf(middle.with(middle, RowJoin.TIMES)).mean());
    assertEquals(Neighbourhood.noiseGain(noise.grid(), 0.8), spread, 0.01);
  }

  @Test
  void aSlopeSurvivesShrinkingAndExtending() {
    Field slope = new Scene(24, 16, 8, 0).add((x, y, z) -> x + 2 * y - 3 * z).field();
    Field coarse = Resampling.shrink(slope, Resampling.coarser(slope.grid(), 4));
    assertArrayEquals(
        slope.values(), Field.copyOf(Resampling.extend(coarse, slope.grid())).values(), 1e-4f);
  }

  @Test
  void gapsAreFilledFromTheirSurroundAndValuesStay() {
    Field field = new Scene(50, 40, 1, 7).add((x, y, z) -> x > 9 ? Double.NaN : 0).field();
    Gaps.fill(field);
    assertArrayEquals(new Scene(50, 40, 1, 7).values(), field.values(), 1e-4f);
  }

  @Test
  void quantilesEqualThoseOfSorting() {
    Random random = new Random(4);
    for (int trial = 0; trial < 300; trial++) {
      float[] values = randomField(Grid.of(1 + random.nextInt(80), 1, 1), random).values();
      RowJoin.MINUS.apply(values, new Scene(values.length, 1, 1, 50).values());
      float[] sorted = values.clone();
      Arrays.sort(sorted);
      double share = random.nextDouble();
      assertEquals(
          sorted[(int) (share * sorted.length)], Quantile.of(values, values.length, share));
    }
    assertEquals(-2, Quantile.weighted(new double[] {5, -2, -9}, new double[] {1, 3, 1}, 0.5));
  }

  @Test
  void noiseIsMeasuredBesideObjectsAndSlopes() {
    assertEquals(5, Noise.of(Scene.grid(5).add((x, y, z) -> x).field()).spread(), 0.5);
  }

  @Test
  void labHasItsReferenceValues() {
    List<Pixels> red =
        Stream.of(255f, 0f, 0f).<Pixels>map(v -> new Scene(1, 1, 1, v).field()).toList();
    double[] lab = Lab.of(red).stream().mapToDouble(field -> field.values()[0]).toArray();
    assertArrayEquals(new double[] {53.24, 80.09, 67.20}, lab, 0.1);
  }

  @Test
  void aByteMaskGivesTheRunsOfItsPixels() {
    Random random = new Random(6);
    for (int trial = 0; trial < 40; trial++) {
      Grid grid = Grid.of(1 + random.nextInt(200), 3, 1);
      int[] classes = RandomLabels.classes(grid, 2, random);
      byte[] bytes = new byte[classes.length];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) (classes[i] * (1 + random.nextInt(255)));
      }
      assertArrayEquals(
          classes,
          ImgPixels.mask(ArrayImgs.unsignedBytes(bytes, grid.width(), 3), grid, 0, 1).toArray());
    }
  }
}
