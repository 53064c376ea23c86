package fiji.plugin.gestalt.geometry;

/**
 * A circle or an ellipse that was fitted to evenly spaced points.
 *
 * @param major with {@code minor}, the half axes
 * @param miss the root mean square distance of the points from it; NaN if there is no fit
 */
public record Conic(double major, double minor, double miss) {
  /** By least squares on the circle's equation, which suits arcs too. */
  public static Conic circle(Polyline line) {
    Scatter scatter = Scatter.of(line, 0, line.size() - 1);
    double xr = 0;
    double yr = 0;
    for (int i = 0; i < line.size(); i++) {
      double x = line.x(i) - scatter.x();
      double y = line.y(i) - scatter.y();
      xr += x * (x * x + y * y) / (2 * line.size());
      yr += y * (x * x + y * y) / (2 * line.size());
    }
    double determinant = scatter.xx() * scatter.yy() - scatter.xy() * scatter.xy();
    double centreX = (xr * scatter.yy() - yr * scatter.xy()) / determinant;
    double centreY = (yr * scatter.xx() - xr * scatter.xy()) / determinant;
    double radius = Math.sqrt(centreX * centreX + centreY * centreY + scatter.xx() + scatter.yy());
    double squares = 0;
    for (int i = 0; i < line.size(); i++) {
      double x = line.x(i) - scatter.x() - centreX;
      double y = line.y(i) - scatter.y() - centreY;
      double miss = Math.sqrt(x * x + y * y) - radius;
      squares += miss * miss;
    }
    return new Conic(radius, radius, Math.sqrt(squares / line.size()));
  }

  /** The ellipse with the same second moments as the area inside a closed line. */
  public static Conic ellipse(Polyline line) {
    Scatter area = Scatter.inside(line);
    double determinant = area.xx() * area.yy() - area.xy() * area.xy();
    double squares = 0;
    for (int i = 0; i < line.size(); i++) {
      double x = line.x(i) - area.x();
      double y = line.y(i) - area.y();
      double slopeX = (area.yy() * x - area.xy() * y) / (4 * determinant);
      double slopeY = (area.xx() * y - area.xy() * x) / (4 * determinant);
      double level = x * slopeX + y * slopeY;
      double miss = Math.sqrt(level) - 1;
      squares += miss * miss * level / (slopeX * slopeX + slopeY * slopeY);
    }
    return new Conic(
        2 * Math.sqrt(area.most()), 2 * Math.sqrt(area.least()), Math.sqrt(squares / line.size()));
  }
}
