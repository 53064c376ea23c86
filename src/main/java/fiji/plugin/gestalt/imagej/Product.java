package fiji.plugin.gestalt.imagej;

import java.util.Arrays;
import java.util.Locale;

/** A kind of output. For the input {@code ID.ext} its file is {@code ID.} and then its ending. */
public enum Product {
  LABELS("labels.tif"),
  LEVELS("levels.tif"),
  GRADIENT("gradient.tif"),
  OBJECTS("objects.csv"),
  REASONS("reasons.csv"),
  FILTERS("filters.json"),
  NODES("nodes.csv"),
  LINKS("links.csv"),
  GRAPHML("graphml"),
  CHILDREN("children.csv"),
  CHILD_LABELS("children.tif"),
  TRACKS("tracks.csv"),
  PREDICTED("predicted.csv"),
  PREDICTED_LABELS("predicted.tif"),
  PERSISTENT("persistent.tif"),
  PASSED("passed.tif"),
  TRANSIENT("transient.tif"),
  CLUSTERS("clusters.csv"),
  CLUSTER_LABELS("clusters.tif"),
  MONTAGE("montage.png"),
  NEURONS("neurons.tif"),
  CURVE_LABELS("curves.tif"),
  CURVES("curves.csv"),
  JUNCTIONS("junctions.csv"),
  ORIENTATIONS("orientations.csv"),
  ORIENTATION_PLOT("orientations.png"),
  POPULATIONS("populations.csv"),
  POPULATION_PLOT("populations.png"),
  CLASS_LABELS("classes.tif"),
  CLASSES("classes.csv"),
  PATTERNS("patterns.csv"),
  PATTERN_PLOT("patterns.png"),
  RUNS("runs.csv"),
  MATCHES("matches.csv"),
  ROIS("rois.zip"),
  OVERLAY("overlay.png");

  private final String ending;

  Product(String ending) {
    this.ending = ending;
  }

  public String fileName(String id) {
    return id + "." + ending;
  }

  public String ending() {
    return ending;
  }

  /** The title of its window. */
  public String title(String id) {
    return id + "." + name().toLowerCase(Locale.ROOT);
  }

  public boolean isImage() {
    return ending.endsWith(".tif");
  }

  /** Whether a file is named like an output, so that it is not taken for an input. */
  public static boolean names(String fileName) {
    return Arrays.stream(values()).anyMatch(product -> fileName.endsWith("." + product.ending));
  }
}
