package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A line of some width through points, in pixels that are counted from the image's corner. */
public record Transect(double[] xs, double[] ys, double width) {

  /**
   * A place on the line.
   *
   * @param distance from the start, calibrated
   * @param acrossX with {@code acrossY}, one pixel across the line
   */
  record Step(double x, double y, double distance, double acrossX, double acrossY) {}

  /**
   * One for each row or column of pixels that is crossed, inside the image. Interpolated values
   * would share their noise, and so pass for a pattern.
   */
  List<Step> steps(Grid grid) {
    List<Step> steps = new ArrayList<>();
    double distance = 0;
    double next = 0;
    for (int i = 1; i < xs.length; i++) {
      double dx = xs[i] - xs[i - 1];
      double dy = ys[i] - ys[i - 1];
      double crossed = Math.max(Math.abs(dx), Math.abs(dy));
      double length = Math.hypot(dx * grid.pixelWidth(), dy * grid.pixelHeight());
      double pixels = Math.hypot(dx, dy);
      for (; crossed > 0 && next <= crossed + 1e-9; next++) {
        double x = xs[i - 1] + dx / crossed * next + 1e-9;
        double y = ys[i - 1] + dy / crossed * next + 1e-9;
        if (x >= 0 && y >= 0 && x < grid.width() && y < grid.height()) {
          steps.add(new Step(x, y, distance + length / crossed * next, -dy / pixels, dx / pixels));
        }
      }
      next -= crossed;
      distance += length;
    }
    return steps;
  }

  /** The pixels across the line at a step, as indices into a plane. */
  IntStream across(Step step, Grid grid) {
    int count = (int) Math.round(width);
    return IntStream.range(0, count)
        .map(
            i -> {
              double x = step.x + step.acrossX * (i - (count - 1) / 2.0);
              double y = step.y + step.acrossY * (i - (count - 1) / 2.0);
              boolean inside = x >= 0 && y >= 0 && x < grid.width() && y < grid.height();
              return inside ? grid.width() * ((int) y) + (int) x : -1;
            })
        .filter(pixel -> pixel >= 0);
  }
}
