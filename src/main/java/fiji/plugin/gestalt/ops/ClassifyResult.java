package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Filters;
import java.util.List;
import java.util.Optional;

/**
 * The objects of an image with their names.
 *
 * @param map each object's class from 1, in the classifier's order; unknown ones come last
 * @param objects the object table, with each object's class
 * @param classes a row for each class, with its count
 * @param strokes each object's outline, in the colour of its class
 * @param missed the examples that lie on no object
 * @param chosen what Segment chose, if it ran and found something
 */
public record ClassifyResult(
    Layer map,
    Table objects,
    Table classes,
    Stroke.Source strokes,
    Classifier classifier,
    List<Example> missed,
    Optional<Filters> chosen) {}
