package fiji.plugin.gestalt.segment;

/** A value that Segment takes from feedback, and that can be frozen. */
public enum Filter {
  /** The standard deviation of the noise. */
  NOISE("Noise", Dimension.INTENSITY, 0),
  /** The smallest step between grey values. */
  GREY_STEP("GreyStep", Dimension.INTENSITY, 0),
  /** Of the typical object or cell. */
  DIAMETER("Diameter", Dimension.LENGTH),
  /** The typical object's mean above the background. */
  HEIGHT("Height", Dimension.INTENSITY),
  /** The distance in which its outline would fall to the background. */
  EDGE_WIDTH("EdgeWidth", Dimension.LENGTH),
  /** The logarithm of the upper quartile of the sizes over the lower. */
  SIZE_SPREAD("SizeSpread", Dimension.NONE),
  /** The usual depth of the dips inside an object, as a share of its height. */
  ROUGHNESS("Roughness", Dimension.NONE),
  /** How unlike an ellipse the typical object is. */
  MISFIT("Misfit", Dimension.NONE),
  /** The radius that the ranges of comparison are set from. */
  RANGE("Range", Dimension.LENGTH),
  /** The standard deviation of the blur before outlines are drawn. */
  SMOOTHING("Smoothing", Dimension.LENGTH),
  /** How far from a pixel its background is looked for. */
  BACKGROUND("Background", Dimension.LENGTH),
  /** 1 if things of the other sign are kept out of the background. */
  DARK_THINGS("Mixed", Dimension.NONE, 0),

  /** 1 if whatever is wider than twice that is background, as nuclei are to their foci. */
  TOP_HAT("TopHat", Dimension.NONE, 0),
  /** 1 if the borders of cells are dark. */
  DARK_BORDERS("DarkBorders", Dimension.NONE, 0),
  /** The spread of the image around its surround, in which the rise of a border is counted. */
  RIDGE("Ridge", Dimension.INTENSITY),
  /** Where a channel's histogram starts. */
  LOW("Low", Dimension.INTENSITY, Double.NEGATIVE_INFINITY),
  /** How far that histogram reaches. */
  SPAN("Span", Dimension.INTENSITY),
  /** The average gradient over all channels. */
  GRADIENT("Gradient", Dimension.NONE);

  /** What a filter is measured in. */
  public enum Dimension {
    LENGTH,
    INTENSITY,
    NONE
  }

  private final String column;
  private final Dimension dimension;
  private final double least;

  Filter(String column, Dimension dimension) {
    this(column, dimension, Double.MIN_VALUE);
  }

  Filter(String column, Dimension dimension, double least) {
    this.column = column;
    this.dimension = dimension;
    this.least = least;
  }

  /** Its name in tables and files. */
  public String column() {
    return column;
  }

  public Dimension dimension() {
    return dimension;
  }

  boolean allows(double value) {
    return Double.isFinite(value) && value >= least;
  }
}
