package fiji.plugin.gestalt.geometry;

/** The centre and the covariances of points, or of an area. */
public record Scatter(double x, double y, double xx, double xy, double yy) {
  /** Of the points from one to another. In a closed line they may run on past the last. */
  public static Scatter of(Polyline line, int from, int to) {
    Moments sums = new Moments(1);
    for (int i = from; i <= to; i++) {
      int point = i < line.size() ? i : i - line.size() + 1;
      sums.add(0, 1, line.x(point) - line.x(0), line.y(point) - line.y(0));
    }
    return from(sums, line);
  }

  /** Of the area inside a closed line, as a fan of triangles from its first point. */
  static Scatter inside(Polyline line) {
    Moments sums = new Moments(1);
    for (int i = 1; i < line.size(); i++) {
      double x0 = line.x(i - 1) - line.x(0);
      double y0 = line.y(i - 1) - line.y(0);
      double x1 = line.x(i) - line.x(0);
      double y1 = line.y(i) - line.y(0);
      // The middles of its sides give a triangle's second moments exactly.
      double weight = x0 * y1 - x1 * y0;
      sums.add(0, weight, x0 / 2, y0 / 2);
      sums.add(0, weight, x1 / 2, y1 / 2);
      sums.add(0, weight, (x0 + x1) / 2, (y0 + y1) / 2);
    }
    return from(sums, line);
  }

  /** The variance along the longest axis. */
  public double most() {
    return (xx + yy) / 2 + Math.sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
  }

  /** The variance across it. */
  public double least() {
    return Math.max(0, xx + yy - most());
  }

  private static Scatter from(Moments sums, Polyline origin) {
    double x = sums.mean(0, 0);
    double y = sums.mean(0, 1);
    return new Scatter(
        x + origin.x(0),
        y + origin.y(0),
        sums.meanProduct(0, 0, 0) - x * x,
        sums.meanProduct(0, 0, 1) - x * y,
        sums.meanProduct(0, 1, 1) - y * y);
  }
}
