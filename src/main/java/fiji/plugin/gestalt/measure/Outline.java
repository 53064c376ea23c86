package fiji.plugin.gestalt.measure;

/**
 * A closed line along the borders of pixels, as its corners. An outer one runs anticlockwise on
 * screen and starts where ImageJ's wand starts; that of a hole runs the other way.
 */
public record Outline(int[] xs, int[] ys, boolean hole) {
  /** ImageJ's perimeter of a traced outline, which cuts corners short. */
  public double perimeter(double pixelWidth, double pixelHeight) {
    long across = 0;
    long down = 0;
    int cutCorners = 0;
    boolean lastCut = false;
    for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
      int dx = Math.abs(xs[i] - xs[before]);
      int dy = Math.abs(ys[i] - ys[before]);
      across += dx;
      down += dy;
      lastCut = dx + dy > 1 || !lastCut;
      cutCorners += lastCut ? 1 : 0;
    }
    double saved =
        pixelWidth + pixelHeight - Math.sqrt(pixelWidth * pixelWidth + pixelHeight * pixelHeight);
    return across * pixelWidth + down * pixelHeight - cutCorners * saved;
  }
}
