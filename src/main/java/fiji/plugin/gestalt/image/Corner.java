package fiji.plugin.gestalt.image;

/** The coordinates of an image's first pixel. An ImgLib2 view may start anywhere. */
public record Corner(long x, long y, long z, long t) {
  public static final Corner ZERO = new Corner(0, 0, 0, 0);
}
