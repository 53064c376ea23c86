package fiji.plugin.gestalt.track;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AssignmentTest {
  private static double bestOfAll(int[][] options, double[][] values, int row, int taken) {
    if (row == options.length) {
      return 0;
    }
    double best = bestOfAll(options, values, row + 1, taken);
    for (int i = 0; i < options[row].length; i++) {
      int column = 1 << options[row][i];
      if ((taken & column) == 0) {
        best = Math.max(best, values[row][i] + bestOfAll(options, values, row + 1, taken | column));
      }
    }
    return best;
  }

  @Test
  void noOtherChoiceIsBetter() {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      int[][] options = new int[random.nextInt(9)][];
      Arrays.setAll(
          options, row -> IntStream.range(0, 6).filter(c -> random.nextBoolean()).toArray());
      double[][] values = new double[options.length][];
      Arrays.setAll(
          values, row -> random.ints(options[row].length, -3, 12).asDoubleStream().toArray());
      int[] found = Assignment.best(options, values, 6);
      int[] rows = IntStream.range(0, found.length).filter(row -> found[row] >= 0).toArray();
      assertEquals(rows.length, Arrays.stream(rows).map(row -> found[row]).distinct().count());
      assertEquals(
          bestOfAll(options, values, 0, 0),
          Arrays.stream(rows)
              .mapToDouble(row -> values[row][Arrays.binarySearch(options[row], found[row])])
              .sum());
    }
  }
}
